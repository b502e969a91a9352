import { parsePointer } from 'ngx-a2ui/protocol';
import { MESSAGE_KEYS, valueAt } from 'ngx-a2ui/protocol/internal';
import { examples, examplesV1 } from '../../../test/examples';
import { basicSeeds, mutants, MUTATIONS, picker } from '../../../test/mutants';
import { officialSchemas } from '../../../test/official-schemas';
import { FORMATS } from './formats';
import { findFaults, validateA2uiMessages } from './validate';

describe.each([
  ['v0.9', examples],
  ['1.0', examplesV1],
])('in %s', (version, official) => {
  const { isServerMessage, isClientMessage } = officialSchemas(undefined, version);
  const seeds = basicSeeds(version);

  it.each(official)('judges the official example $name as Ajv does', ({ name, messages }) => {
    // This one uses component types that the basic catalog does not have.
    const valid = name !== 'native-grid';
    expect(messages.every(isServerMessage)).toBe(valid);
    const errors = validateA2uiMessages(messages);
    expect(errors.length === 0).toBe(valid);
    expect(errors.filter(({ message }) => !message.includes('unknown type'))).toEqual([]);
  });

  it.each(MUTATIONS)('agrees with Ajv on 2,000 messages after a "%s", and points at what exists', (name) => {
    const wrong = [];
    let valid = 0;
    for (const message of mutants(seeds, 2000, [name])) {
      const findings = findFaults([message], { partial: true });
      const expected = isServerMessage(message);
      valid += Number(expected);
      if (expected === findings.some(({ shape }) => shape))
        wrong.push({ json: JSON.stringify(message), findings });
      const body = message[MESSAGE_KEYS.find((key) => key in message)];
      for (const error of validateA2uiMessages(message)) {
        const resolves = error.path === '' || valueAt(body, parsePointer(error.path)) !== undefined;
        const sendable = isClientMessage({ version, error });
        if (!resolves || !sendable || error.message.includes('could not be read')) wrong.push(error);
      }
    }
    expect(wrong.slice(0, 3)).toEqual([]);
    // Both verdicts have to occur for the agreement to mean anything.
    expect(Math.min(valid, 2000 - valid)).toBeGreaterThan(20);
  });
});

it.each([
  ['date', ['2024-02-29', '1900-02-28', '0001-12-31']],
  ['time', ['17:30:00Z', '23:59:60Z', '08:05:09.25+05:30']],
  ['date-time', ['2025-12-31T17:30:00Z', '2016-12-31 18:59:60-0500']],
  ['uri', ['https://u:p@example.com:80/a%20b?q=1#top', 'mailto:a@b.c', 'http://[2001:db8::1]:8/x', 'a:b']],
])('agrees with Ajv on the format %s', (format, samples) => {
  const pick = picker();
  const test = officialSchemas().ajv.compile({ type: 'string', format });
  const texts = Array.from({ length: 2000 }, () => {
    const characters = [...pick(samples)];
    characters.splice(pick([...characters.keys()]), pick([0, 1]), pick(['', ...'012369:-+.TZ /%#?@[é']));
    return characters.join('');
  });
  expect([...samples, ...texts].filter((text) => FORMATS[format].test(text) !== test(text))).toEqual([]);
});
