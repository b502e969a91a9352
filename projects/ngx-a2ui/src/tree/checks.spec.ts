import {
  bind,
  button,
  call,
  check,
  column,
  create,
  field,
  renderSurface,
  renderTag,
  update,
  write,
} from '../../../../test/render';

const required = (path, message = 'Needed') => check('required', { value: bind(path) }, message);
const primary = { variant: 'primary' };

it.each([[bind('/zip')], ['']])('applies validationRegexp to the value %j', async (value) => {
  const tag = await renderSurface([
    { id: 'root', component: 'TextField', label: 'Zip', value, validationRegexp: '^\\d{2}$' },
  ]);
  await tag.user.type(tag.getByRole('textbox'), '1{Tab}');
  expect(tag.texts()).toContain('Enter a valid value.');
  await tag.user.type(tag.getByRole('textbox'), '2');
  expect(tag.texts()).toEqual(['Zip']);
});

it.each([
  ['a primary Button that sends the value', primary, { name: bind('/form/name') }, false, 0],
  ['a primary Button that sends its parent', primary, { all: bind('/form') }, false, 0],
  [
    'a primary Button that sends it formatted',
    primary,
    { s: call('formatString', { value: '${/form/name}' }) },
    false,
    0,
  ],
  ['a primary Button that sends the whole model', primary, {}, true, 0],
  ['a primary Button that sends something else', primary, { n: bind('/n') }, true, 1],
  ['a primary Button that sends nothing', primary, {}, false, 1],
  ['any other Button', {}, { name: bind('/form/name') }, true, 1],
])('with an invalid field, %s', async (_, extra, context, sendDataModel, sent) => {
  const tag = await renderTag();
  const name = field('name', 'Name', '/form/name', { checks: [required('/form/name')] });
  await tag.send(
    create({ sendDataModel }),
    update([column('root', ['name', 'go']), name, ...button('go', 'Go', context, extra)]),
  );
  await tag.user.click(tag.getByRole('button'));
  expect([tag.actions.length, tag.texts().includes('Needed')]).toEqual([sent, sent === 0]);
});

it.each([
  [true, 1],
  ['Ada', 1],
  ['false', 0],
  [[], 0],
  [null, 0],
])('reads a condition bound to %j', async (value, sent) => {
  const tag = await renderSurface(
    button('root', 'Go', {}, { checks: [{ condition: bind('/ok'), message: 'No' }] }),
    { ok: value },
  );
  await tag.user.click(tag.getByRole('button'));
  expect(tag.actions).toHaveLength(sent);
});

it('shows no message in a field that the agent empties after an action', async () => {
  const tag = await renderSurface([
    column('root', ['name', 'go']),
    field('name', 'Name', '/name', { checks: [required('/name')] }),
    ...button('go', 'Go', { name: bind('/name') }, primary),
  ]);
  await tag.user.type(tag.getByRole('textbox'), 'Ada{Tab}{Enter}');
  await tag.send(write('/', { name: '' }));
  expect([tag.value('Name'), tag.queryByText('Needed')]).toEqual(['', null]);
  await tag.user.keyboard('{Enter}');
  expect([tag.actions.length, tag.queryAllByText('Needed').length]).toEqual([1, 1]);
});
