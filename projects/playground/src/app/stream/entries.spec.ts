import fc from 'fast-check';
import { updateDataModel } from 'ngx-a2ui/protocol';
import { readEntries } from './entries';

const forms = [
  (messages) => messages.map((message) => JSON.stringify(message)).join('\n'),
  (messages) => `Here {it} is:\n\`\`\`json\n${JSON.stringify(messages, null, 2)}\n\`\`\`\nDone.`,
  (messages) => JSON.stringify({ messages }),
];

it('finds the exact text of each message, in every form', () => {
  const value = fc.string({ unit: fc.constantFrom(...'{}[]"\\\n a') });
  fc.assert(
    fc.property(fc.array(value, { minLength: 1 }), fc.constantFrom(...forms), (values, write) => {
      const messages = values.map((each) => updateDataModel('s', '/a', { each }));
      const text = write(messages);
      expect(readEntries(text).map(({ start, end }) => JSON.parse(text.slice(start, end)))).toEqual(messages);
    }),
    { seed: 1 },
  );
});
