/** @jest-environment node */
import fc from 'fast-check';
import { createA2uiMessageParser, deleteSurface, updateDataModel } from 'ngx-a2ui/protocol';
import { examples, toJsonl } from '../../../../../test/examples';

function parse(chunks, limits?) {
  const skipped = [];
  const parser = createA2uiMessageParser({ limits, onSkip: ({ code }, text) => skipped.push([code, text]) });
  return { messages: [...chunks.flatMap((chunk) => parser.push(chunk)), ...parser.flush()], skipped };
}

function cut(whole, sizes) {
  const chunks = [];
  for (let at = 0, turn = 0; at < whole.length;) {
    chunks.push(whole.slice(at, (at += sizes[turn++ % sizes.length])));
  }
  return chunks;
}

const sizes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 });
const encode = (text) => new TextEncoder().encode(text);
const line = JSON.stringify(deleteSurface('s'));

it('reads each official example, however its text or bytes are cut', () => {
  for (const { messages } of examples) {
    const text = toJsonl(messages);
    fc.assert(
      fc.property(sizes, fc.boolean(), (lengths, bytes) => {
        expect(parse(cut(bytes ? encode(text) : text, lengths))).toEqual({ messages, skipped: [] });
      }),
      { seed: 1, numRuns: 4, examples: [[[1], false]] },
    );
  }
});

it('gives the same messages and skips for any chunking of a messy stream', () => {
  const text = fc.string({ unit: 'binary', maxLength: 30 });
  const message = text.map((value) => JSON.stringify(updateDataModel('s', '/a', value)));
  const lines = fc.array(fc.oneof(message, text, fc.json({ maxDepth: 1 })));
  fc.assert(
    fc.property(lines, fc.constantFrom('\n', '\r\n'), sizes, (parts, newline, lengths) => {
      const stream = `\uFEFF${parts.join(newline)}`;
      const limits = { messageSize: 110 };
      const outcome = (chunks) => {
        const { messages, skipped } = parse(chunks, limits);
        return [messages, skipped.map(([code]) => code)];
      };
      expect(outcome(cut(stream, lengths))).toEqual(outcome([stream]));
      expect(outcome(cut(encode(stream), lengths))).toEqual(outcome([stream]));
    }),
    { seed: 2, numRuns: 200 },
  );
});

it('holds a message until its newline or the flush', () => {
  const parser = createA2uiMessageParser();
  expect(parser.push(line)).toEqual([]);
  expect(parser.push(`\n${line}`)).toEqual([deleteSurface('s')]);
  expect(parser.flush()).toEqual([deleteSurface('s')]);
  expect(parser.flush()).toEqual([]);
});

it('fills in the version and drops other keys', () => {
  expect(parse(['{"deleteSurface":{"surfaceId":"s"},"note":1}']).messages).toEqual([deleteSurface('s')]);
});

it.each([
  'Here is your form:',
  '{"deleteSurface":',
  'null',
  `[${line}]`,
  '{"beginRendering":{}}',
  '{"deleteSurface":"s"}',
  '{"version":9,"deleteSurface":{}}',
  '{"deleteSurface":{},"createSurface":{}}',
])('skips %s and carries on', (bad) => {
  expect(parse([`${bad}\n\n${line}\n`])).toEqual({
    messages: [deleteSurface('s')],
    skipped: [['PARSE_ERROR', bad]],
  });
});

it('refuses an endless line once, before it ends, and reads the next', () => {
  const onSkip = jest.fn();
  const parser = createA2uiMessageParser({ onSkip, limits: { messageSize: 1000 } });
  for (let count = 0; count < 5000; count++) parser.push('xxxxxxxx');
  expect(onSkip.mock.calls).toEqual([
    [{ code: 'LIMIT_EXCEEDED', message: expect.stringContaining('messageSize') }, 'x'.repeat(200)],
  ]);
  expect(parser.push(`${line}\n${line}\n`)).toEqual([deleteSurface('s')]);
});
