// The short cuts for large or long-lived surfaces must not show.
import {
  bind,
  button,
  call,
  check,
  column,
  field,
  renderSurface,
  text,
  update,
  write,
} from '../../../../test/render';

const range = (length) => Array.from({ length }, (_, i) => i);
const list = (id, componentId, path) => ({ id, component: 'List', children: { componentId, path } });
const traffic = () => range(600).map((i) => write('/other', i));
const limited = { options: { limits: { nodes: 20 } } };

it('shows values and rows that come after much other traffic', async () => {
  const tag = await renderSurface([
    column('root', ['late', 'first', 'list']),
    text('late', bind('/a/b')),
    text('first', bind('/rows/0/name')),
    list('list', 'row', '/rows'),
    text('row', bind('name')),
  ]);
  await tag.send(...traffic());
  await tag.send(write('/a/b', 'Late'), write('/rows', [{}]));
  await tag.send(...traffic());
  await tag.send(write('/rows/0/name', 'Row'));
  expect(tag.texts()).toEqual(['Late', 'Row', 'Row']);
});

it('holds the node limit for rows that come after much other traffic', async () => {
  const tag = await renderSurface([list('root', 'row', '/rows'), text('row', 'Row')], undefined, limited);
  await tag.send(...traffic());
  await tag.send(write('/rows', range(30)));
  expect(tag.texts()).toEqual([]);
});

it('holds the node limit when a leaf becomes a parent, and lifts it when that is undone', async () => {
  const tag = await renderSurface(
    [column('root', ['a', 'b']), text('a', 'A'), text('b', 'B')],
    undefined,
    limited,
  );
  await tag.send(update([column('b', Array(30).fill('a'))]));
  expect(tag.problems.map(({ code }) => code)).toEqual(['LIMIT_EXCEEDED']);
  await tag.send(update([text('b', 'B')]));
  expect(tag.texts()).toEqual(['A', 'B']);
});

it('shows a child that comes after many ids were named and dropped', async () => {
  const tag = await renderSurface([column('root', ['late', 'busy'])]);
  for (const round of range(4)) {
    await tag.send(
      update([
        column(
          'busy',
          range(300).map((i) => `c${round}-${i}`),
        ),
      ]),
    );
  }
  await tag.send(update([text('late', 'Late'), text('c3-299', 'Last'), text('c0-0', 'Dropped')]));
  await tag.send(update([column('busy', ['c3-299', 'c0-0'])]));
  expect(tag.texts()).toEqual(['Late', 'Last', 'Dropped']);
});

it('keeps many children in order, however they arrive', async () => {
  const ids = range(150).map((i) => `t${i}`);
  const tag = await renderSurface([column('root', ids)]);
  for (const rest of [2, 0, 1])
    await tag.send(update(ids.filter((_, i) => i % 3 === rest).map((id) => text(id, id))));
  expect(tag.texts()).toEqual(ids);
});

it('judges a long "and" by all of its values', async () => {
  const values = range(40).map((i) => call('required', { value: bind(`/v/${i}`) }));
  const go = (count) =>
    button('go', 'Go', {}, { checks: [check('and', { values: values.slice(0, count) }, 'No')] });
  const tag = await renderSurface(
    [column('root', ['last', 'go']), field('last', 'Last', '/v/39'), ...go(40)],
    {
      v: range(39),
    },
  );
  const isBlocked = () => tag.getByRole('button').getAttribute('aria-disabled') === 'true';
  expect(isBlocked()).toBe(true);
  await tag.user.type(tag.getByRole('textbox'), 'x');
  expect(isBlocked()).toBe(false);
  await tag.send(write('/v/20'));
  expect(isBlocked()).toBe(true);
  await tag.send(update(go(20)));
  expect(isBlocked()).toBe(false);
});
