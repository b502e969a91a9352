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
} from '../../../../test/render';

const required = (path, message = 'Needed') => check('required', { value: bind(path) }, message);
const primary = { variant: 'primary' };

it('shows a message once the field has been left, until it is put right', async () => {
  const tag = await renderSurface([field('root', 'Name', '/name', { checks: [required('/name')] })]);
  await tag.user.click(tag.getByRole('textbox'));
  expect(tag.texts()).not.toContain('Needed');
  await tag.user.tab();
  expect(tag.texts()).toContain('Needed');
  await tag.user.type(tag.getByRole('textbox'), 'A');
  expect(tag.texts()).not.toContain('Needed');
});

it('lets a format check pass while its field is empty', async () => {
  const tag = await renderSurface([
    column('root', ['mail', 'go']),
    field('mail', 'Mail', '/mail', { checks: [check('email', { value: bind('/mail') }, 'Not an address')] }),
    ...button('go', 'Go', { mail: bind('/mail') }, primary),
  ]);
  await tag.user.click(tag.getByRole('button'));
  await tag.user.type(tag.getByRole('textbox'), 'a@');
  await tag.user.click(tag.getByRole('button'));
  expect([tag.actions.length, tag.texts().includes('Not an address')]).toEqual([1, true]);
});

it.each([[bind('/zip')], ['']])('applies validationRegexp to the value %j', async (value) => {
  const tag = await renderSurface([
    { id: 'root', component: 'TextField', label: 'Zip', value, validationRegexp: '^\\d{2}$' },
  ]);
  await tag.user.type(tag.getByRole('textbox'), '1{Tab}');
  expect(tag.texts()).toContain('Enter a valid value.');
  await tag.user.type(tag.getByRole('textbox'), '2');
  expect(tag.texts()).toEqual(['Zip']);
});

it('refuses a Button whose own check fails, says why and focuses the failing field', async () => {
  const tag = await renderSurface([
    column('root', ['other', 'name', 'go']),
    field('other', 'Other', '/other', { checks: [required('/other', 'Other needed')] }),
    field('name', 'Name', '/name', { checks: [required('/name')] }),
    ...button('go', 'Go', {}, { checks: [required('/name', 'Not yet')] }),
  ]);
  expect(tag.getByRole('button').getAttribute('aria-disabled')).toBe('true');
  await tag.user.click(tag.getByRole('button'));
  expect(tag.actions).toEqual([]);
  expect(tag.texts()).toEqual(expect.arrayContaining(['Needed', 'Not yet']));
  expect(document.activeElement).toBe(tag.getByRole('textbox', { name: /Name/ }));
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
