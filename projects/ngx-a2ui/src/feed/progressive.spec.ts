import { Subject } from 'rxjs';
import { examples, toJsonl } from '../../../../test/examples';
import { renderTag } from '../../../../test/render';

/** The elements, attributes, text and field values, without the generated ids. */
function describeNode(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.textContent || [];
  if (node.nodeType !== Node.ELEMENT_NODE) return [];
  const attributes = [...node.attributes]
    .filter(({ name }) => !/^(id|for|name|aria-(controls|labelledby|describedby))$/.test(name))
    .map(({ name, value }) => [name, name === 'class' ? [...node.classList].sort() : value]);
  const { localName, value, checked } = node;
  return {
    localName,
    value,
    checked,
    attributes: Object.fromEntries(attributes),
    children: [...node.childNodes].flatMap(describeNode),
  };
}

it.each(examples)(
  '$name ends the same fed 4 characters at a time as fed whole',
  async ({ messages }) => {
    const tag = await renderTag();
    const play = async (chunks) => {
      const stream = new Subject();
      await tag.set({ stream });
      for (const chunk of chunks) {
        stream.next(chunk);
        // Only a closing brace can complete a component or a message.
        if (typeof chunk === 'string' && chunk.includes('}')) tag.fixture.detectChanges();
      }
      stream.complete();
      await tag.stable();
      return { page: describeNode(tag.element), problems: new Set(tag.problems.splice(0)) };
    };
    const whole = await play(messages);
    expect(tag.texts()).not.toEqual([]);
    expect(await play(toJsonl(messages).match(/[^]{1,4}/g))).toEqual(whole);
  },
  30_000,
);
