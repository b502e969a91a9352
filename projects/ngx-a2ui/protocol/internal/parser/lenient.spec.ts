/** @jest-environment node */
import fc from 'fast-check';
import { createA2uiMessageParser, createSurface, updateComponents, updateDataModel } from 'ngx-a2ui/protocol';
import { examples, toJsonl } from '../../../../../test/examples';

function read(whole, sizes = [Infinity], options = {}) {
  const result = { messages: [], early: [], problems: [], prose: '' };
  const parser = createA2uiMessageParser({
    progressive: true,
    onProse: (text) => (result.prose += text),
    onSkip: ({ code }) => result.problems.push(code),
    ...options,
  });
  const take = (message) => {
    if (parser.offsetOf(message) === undefined) result.messages.push(message);
    else result.early.push(...message.updateComponents.components);
  };
  for (let at = 0, turn = 0; at < whole.length;)
    parser.push(whole.slice(at, (at += sizes[turn++ % sizes.length]))).forEach(take);
  parser.flush().forEach(take);
  return result;
}

/** Reads a text whole, one character at a time, in odd chunks and as bytes, which must all come to the same. */
function readEveryWay(text, options?) {
  const [first, ...others] = [[text], [text, [1]], [text, [7, 2, 31]], [Buffer.from(text), [3]]].map(
    ([input, sizes]) => {
      const { messages, problems, prose } = read(input, sizes, options);
      return { messages, problems, prose };
    },
  );
  for (const other of others) expect(other).toEqual(first);
  return first;
}

const awkward =
  'Café 😀 ,] ,} }{ "q" \\ // ``` </a2ui-json> “curly” it’s\n{"version":"v0.9","deleteSurface":{}}';
const messages = [
  createSurface('s'),
  updateComponents('s', [
    { id: 'root', component: 'Column', children: ['a'] },
    { id: 'a', component: 'Text', text: awkward },
  ]),
  updateDataModel('s', '/', {
    messages: [{ version: 'v0.9', deleteSurface: { surfaceId: 's' } }],
    n: -1.5e3,
    t: true,
  }),
];
const [jsonl, array] = [toJsonl(messages), JSON.stringify(messages)];
const indented = (value) => JSON.stringify(value, null, 2);
const [first, second, third] = messages.map((message) => JSON.stringify(message));

it.each(
  Object.entries({
    'JSON Lines': jsonl,
    'CRLF, a BOM and blank lines': `\ufeff${jsonl.replaceAll('\n', '\r\n\r\n')}`,
    'no final newline': jsonl.trim(),
    'no separator': first + second + third,
    'lines with commas': `${first},\n${second},\n${third}`,
    'an array': array,
    'an array with no commas': `[${first}\n${second}\n${third}]`,
    'an array that never closes': array.slice(0, -1),
    'an indented array': indented(messages),
    'indented messages': messages.map(indented).join('\n'),
    'no indent': indented(messages.slice(0, 2)).replace(/\n +/g, '\n') + third,
    'trailing commas': indented(messages).replace(/([^[{,\s])\n/g, '$1,\n'),
    comments: indented(messages).replace(/\n/g, ' // it\'s "so", ]\n'),
    'block comments': indented(messages).replace(/\n/g, ' /* "so", ] // * */\n'),
    a2ui_messages: JSON.stringify({ a2ui_messages: messages }),
    'a tool result': JSON.stringify({ surfaceId: 's', catalogId: 'x', messages, warnings: [] }),
    'a wrapper with a version': indented({ version: 'v0.9', messages }),
    a2ui_operations: JSON.stringify({ a2ui_operations: messages }),
    validated_a2ui_json: JSON.stringify({ validated_a2ui_json: messages }),
    envelopes: JSON.stringify({ envelopes: messages }),
    'a result encoded twice': JSON.stringify(JSON.stringify({ a2ui_operations: messages })),
    'an A2A part': JSON.stringify({ kind: 'data', data: { value: messages } }),
    'an MCP result': JSON.stringify({
      content: [{ type: 'resource', resource: { uri: 'a2ui://x', text: array } }],
    }),
    'several envelopes in one object': JSON.stringify(Object.assign({}, ...messages)),
    'a fence': `\`\`\`json\n${jsonl}\`\`\``,
    'a fence for each': [first, second, third].map((line) => `\`\`\`a2ui\n${line}\n\`\`\`\n`).join('\n'),
    'tags around a fence': `<a2ui-json id="1">\n\`\`\`json\n${indented(messages)}\n\`\`\`\n</a2ui-json>`,
    'a sentinel': `---a2ui_JSON---\n${jsonl}`,
    'server-sent events': [first, second, third].map((line) => `data: ${line}\n\n`).join(''),
  }),
)('reads %s as the clean stream', (_, text) => {
  expect(readEveryWay(text)).toEqual({ messages, problems: [], prose: '' });
});

it('keeps what a string holds when the model left it unescaped', () => {
  const text = String.raw`{"updateDataModel":{"surfaceId":"s","value":["^\d+\.$","it\'s","two${'\n'}lines","\\d"]}}`;
  expect(readEveryWay(text).messages[0].updateDataModel.value).toEqual([
    '^\\d+\\.$',
    "it's",
    'two\nlines',
    '\\d',
  ]);
});

describe('prose', () => {
  it('is what stands before, between and after the messages', () => {
    const text = `Here it is:\n\`\`\`json\n${first}\n\`\`\`\nAnd <a2ui-json>[${second}]</a2ui-json> then ${third} done.\n`;
    expect(readEveryWay(text)).toEqual({
      messages,
      problems: [],
      prose: 'Here it is:\n\nAnd\n\nthen\n\ndone.',
    });
  });

  it.each([
    'See [the docs](https://example.com), [1] or [true story] and {name}.',
    'A lone { or [ or ["quote that never ends',
    '"Quoted," she said.\n"Unbalanced',
    '- one\n- two <b>bold</b> a < b --- `code`',
    'Config:\n```json\n{"name": "pkg", "version": "1.0.0", "more": ...}\n```\nand\n```c\nint main()\n{\n  go();\n}\n```',
    'data is\ndata: 5',
  ])('keeps %j as it is', (prose) => {
    expect(readEveryWay(`${prose}\n${jsonl}`)).toEqual({ messages, problems: [], prose });
  });
});

describe('a broken message', () => {
  it('costs only itself, wherever its line is cut short', () => {
    for (let length = 1; length < second.length; length++) {
      const result = readEveryWay(`${first}\n${second.slice(0, length).toWellFormed()}\n${third}\n`);
      expect(result).toEqual({ messages: [messages[0], messages[2]], problems: ['PARSE_ERROR'], prose: '' });
    }
  });

  it.each([
    ['stray characters', '{"version":"v0.9","updateDataModel":{"surfaceId" ??? {"a": 1} }}'],
    ['an unescaped quote', '{"version":"v0.9","updateDataModel":{"surfaceId":"s","value":"a "b" c"}}'],
    ['a bad number', '{"version":"v0.9","updateDataModel":{"surfaceId":"s","value":1.2.3}}'],
    ['single quotes', "{'version': 'v0.9', 'deleteSurface': {'surfaceId': 's'}}"],
    ['an unknown envelope', '{"version":"v0.9","paint":{}}'],
    ['no envelope', '{"hello":"world"}'],
    ['indents', indented(messages[1]).replace('"Column"', 'Column')],
  ])('with %s is reported once', (_, broken) => {
    expect(readEveryWay(`${first}\n${broken}\n${second}\n${third}\nBye`)).toEqual({
      messages,
      problems: ['PARSE_ERROR'],
      prose: 'Bye',
    });
  });

  it('spares its neighbours in an array', () => {
    for (const broken of [second.slice(0, -1), second.replace('"root"', 'root')]) {
      const result = readEveryWay(`[${first},${broken},${third}]`);
      expect(result).toEqual({ messages: [messages[0], messages[2]], problems: ['PARSE_ERROR'], prose: '' });
    }
  });

  it('is reported when it is not JSON at all', () => {
    expect(readEveryWay('```yaml\ncreateSurface:\n  surfaceId: s\n```').problems).toEqual(['PARSE_ERROR']);
  });

  it('is refused past the size or depth limit', () => {
    const limits = { messageSize: 400, depth: 4 };
    for (const value of [`"${'x'.repeat(5000)}"`, '['.repeat(100)]) {
      const text = `${first}\n{"updateDataModel":{"surfaceId":"s","value":${value}\n${third}\n`;
      expect(readEveryWay(text, { limits })).toEqual({
        messages: [messages[0], messages[2]],
        problems: ['LIMIT_EXCEEDED'],
        prose: '',
      });
    }
  });
});

it('takes no draft from the reasoning that opens a reply', () => {
  const reasoning = `<think>Perhaps\n${third}\nor "createSurface": no</think>`;
  expect(readEveryWay(`\n${reasoning}\n${jsonl}`)).toEqual({ messages, problems: [], prose: reasoning });
  expect(readEveryWay(`<think>\n${jsonl}`)).toMatchObject({ messages: [], problems: ['PARSE_ERROR'] });
  expect(readEveryWay(`A <think> tag\n${jsonl}`).messages).toEqual(messages);
});

it.each([
  ['JSON Lines inside a string', JSON.stringify(jsonl)],
  ['a misspelt key in an array', `[${first},{"updateComponent":{"surfaceId":"s"}}]`],
  ['a fenced body without its envelope', '```json\n{"surfaceId":"s","components":[]}\n```'],
  ['a comment that never closes', `{"createSurface": /* cut\n${first}`],
])('does not lose %s silently', (_, text) => {
  expect(readEveryWay(text).problems).toEqual(['PARSE_ERROR']);
});

it('says once that a stream is v0.8', () => {
  const old = toJsonl([
    { surfaceUpdate: { surfaceId: 's' } },
    { dataModelUpdate: {} },
    { beginRendering: { root: 'r' } },
  ]);
  expect(readEveryWay(old)).toEqual({ messages: [], problems: ['UNSUPPORTED_VERSION'], prose: '' });
});

it("reports a tool's error, and leaves out what is for the model only", () => {
  expect(readEveryWay('{"error":"bad arguments"}').problems).toEqual(['STREAM_FAILED']);
  const hidden = { content: [{ resource: { text: array }, annotations: { audience: ['assistant'] } }] };
  expect(readEveryWay(JSON.stringify(hidden)).messages).toEqual([]);
});

it('gives each component as soon as it closes, and then the whole message', () => {
  const parser = createA2uiMessageParser({ progressive: true });
  const end = second.indexOf(',{"id":"a"');
  expect(parser.push(second.slice(0, end - 1))).toEqual([]);
  const [early] = parser.push('}');
  expect(early).toEqual(updateComponents('s', [{ id: 'root', component: 'Column', children: ['a'] }]));
  expect([parser.offsetOf(early), parser.unfinished]).toEqual([0, true]);
  expect([parser.push(second.slice(end)), parser.unfinished]).toEqual([[messages[1]], false]);
});

const sizes = fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 1 });

it('reads every official example, however it is laid out and cut', () => {
  const layouts = fc.constantFrom(
    toJsonl,
    indented,
    (all) => `Sure!\n<a2ui-json>${JSON.stringify(all)}</a2ui-json>`,
  );
  const holds = ({ messages: all }, layout, cuts) => {
    const result = read(layout(all), cuts);
    expect([result.messages, result.problems]).toEqual([all, []]);
    const components = all.flatMap((message) => message.updateComponents?.components ?? []);
    expect(components).toEqual(expect.arrayContaining(result.early));
  };
  fc.assert(fc.property(fc.constantFrom(...examples), layouts, sizes, holds), { seed: 3, numRuns: 150 });
});

it('finds the same messages in any noise, however it is cut', () => {
  const scraps = [
    '{',
    '}',
    '[',
    ']',
    '"',
    '\\',
    ',',
    ':',
    '\n',
    ' ',
    '/',
    '```',
    'x',
    'true',
    '<a2ui-json>',
    '"version"',
    '"messages":',
    '"updateComponents":',
    '"components":',
  ];
  const part = fc.oneof(
    fc.constantFrom(...scraps),
    fc.constantFrom(first, second),
    fc.nat(second.length).map((n) => second.slice(0, n)),
  );
  const holds = (parts, cuts) => {
    const text = parts.join('');
    const [whole, cut] = [read(text), read(text, cuts)];
    expect([cut.messages, cut.problems]).toEqual([whole.messages, whole.problems]);
  };
  fc.assert(fc.property(fc.array(part, { maxLength: 25, size: 'max' }), sizes, holds), {
    seed: 4,
    numRuns: 4000,
  });
});
