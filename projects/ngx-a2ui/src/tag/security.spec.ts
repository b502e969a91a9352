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
  text,
  update,
  write,
} from '../../../../test/render';

const image = (url) => ({ id: 'image', component: 'Image', url });
const format = (value) => call('formatString', { value });
const codes = ({ problems }) => problems.map(({ code }) => code);
const sources = ({ element }) =>
  [...element.querySelectorAll('[src]')].map((each) => each.getAttribute('src'));

describe('a media URL made from typed text', () => {
  const SECRET = 'https://a.test/secret';
  async function typeInto(media, setup?) {
    const components = [
      column('root', ['name', 'image', 'go']),
      field('name', 'Name', '/form/name'),
      media,
      ...button('go', 'Go'),
    ];
    const tag = await renderSurface(
      components,
      { form: {}, template: 'https://a.test/${/form/name}' },
      setup,
    );
    await tag.user.click(tag.getByRole('textbox'));
    await tag.user.paste(SECRET);
    await tag.stable();
    return tag;
  }

  it.each([
    ['directly', image(bind('/form/name'))],
    ['through formatString', image(format('https://a.test/?q=${/form/name}'))],
    ['through a parent object', image(format('https://a.test/?q=${/form}'))],
    ['through the whole model', image(format('https://a.test/?q=${/}'))],
    ['through a template in the data', image(format(bind('/template')))],
    ['in a video', { ...image(bind('/form/name')), component: 'Video' }],
    ['in an audio player', { ...image(bind('/form/name')), component: 'AudioPlayer' }],
  ])('does not load %s, even after an action', async (_, media) => {
    const tag = await typeInto(media);
    expect(sources(tag).join()).not.toContain('secret');
    await tag.user.click(tag.getByRole('button', { name: 'Go' }));
    await tag.send(write('/form/other', 1), update([{ ...media, weight: 1 }]));
    expect(sources(tag).join()).not.toContain('secret');
    expect(codes(tag)).toEqual(['URL_BLOCKED']);
    expect(JSON.stringify(tag.problems)).not.toContain('secret');
  });

  it.each([
    ['a write below it', [write('/form/name/x', 1)]],
    ['a snapshot', [write('/', { form: {} })]],
    [
      'a new form with the same id',
      [
        create(),
        update([
          column('root', ['again', 'image']),
          field('again', 'Again', '/form/name'),
          image(bind('/form/name')),
        ]),
      ],
    ],
  ])('does not load after %s', async (_, messages) => {
    const tag = await typeInto(image(bind('/form/name')));
    await tag.send(messages);
    expect(tag.getByRole<HTMLInputElement>('textbox').value).toBe(SECRET);
    expect(sources(tag)).toEqual([]);
  });

  it('loads once the agent has replaced the text', async () => {
    const tag = await typeInto(image(bind('/form/name')));
    await tag.send(write('/form/name', 'https://a.test/own'));
    expect(sources(tag)).toEqual(['https://a.test/own']);
  });

  it('loads when urlPolicy allows its origin', async () => {
    const urlPolicy = jest.fn((url) => url.origin === 'https://a.test');
    const tag = await typeInto(image(bind('/form/name')), { options: { urlPolicy } });
    expect(sources(tag)).toEqual([SECRET]);
    expect(urlPolicy).toHaveBeenCalledWith(new URL(SECRET), { hasUserData: true });
  });
});

it.each([
  ['refuses', () => false],
  ['throws on', () => JSON.parse('')],
])('loads no media or theme icon that urlPolicy %s', async (_, urlPolicy) => {
  const tag = await renderTag({ options: { urlPolicy } });
  const theme = { iconUrl: 'https://a.test/icon', agentDisplayName: 'Ada' };
  await tag.send(
    create({ theme }),
    update([column('root', ['image', 'fine']), image('https://a.test/i'), text('fine', 'Fine')]),
  );
  expect(sources(tag)).toEqual([]);
  expect(codes(tag)).toEqual(['URL_BLOCKED', 'URL_BLOCKED']);
  expect(tag.texts()).toContain('Fine');
});

describe.each([
  'javascript:alert(1)',
  ' JaVa\tScript:alert(1)',
  'data:text/html,x',
  'vbscript:x',
  'file:///a.txt',
])('%j', (url) => {
  it('is no media source, whatever urlPolicy says', async () => {
    const tag = await renderSurface([{ ...image(url), id: 'root' }], undefined, {
      options: { urlPolicy: () => true },
    });
    expect([sources(tag), codes(tag)]).toEqual([[], ['URL_BLOCKED']]);
  });

  it('is no link', async () => {
    const tag = await renderSurface([
      text('root', `[bad](<${url}>) [coded](javascript&#58;x) [good](https://a.test/)`),
    ]);
    expect(tag.getAllByRole('link').map((link) => link.getAttribute('href'))).toEqual(['https://a.test/']);
  });
});

it('runs openUrl only from a press, and only for a safe scheme', async () => {
  const open = jest.spyOn(window, 'open').mockReturnValue(null);
  const opener = (id, url) => button(id, id, {}, { action: { functionCall: call('openUrl', { url }) } });
  const tag = await renderSurface([
    column('root', ['shown', 'bad', 'good']),
    text('shown', format("${openUrl(url: 'https://a.test/unasked')}")),
    ...opener('bad', 'javascript:alert(1)'),
    ...opener('good', 'https://a.test/'),
  ]);
  for (const name of ['bad', 'good']) await tag.user.click(tag.getByRole('button', { name }));
  expect(open.mock.calls).toEqual([['https://a.test/', '_blank', 'noopener,noreferrer']]);
  expect(codes(tag)).toEqual(['EXPRESSION_ERROR', 'URL_BLOCKED']);
  open.mockRestore();
});

it('keeps HTML as text and loads no Markdown image', async () => {
  const html = '<img src=x onerror=alert(1)><script>alert(1)</script>';
  const tag = await renderSurface([text('root', `**Hi** ${html} ![alt](https://a.test/i)`)]);
  expect(tag.element.querySelector('img, script')).toBeNull();
  expect(tag.element.textContent).toContain(html);
});

it.each(['red; background: url(//a.test)', '#fff;}body{display:none', 'url(//a.test)', { toString: 1 }])(
  'takes no CSS from the theme value %j',
  async (value) => {
    const tag = await renderTag();
    await tag.send(
      create({ theme: { primaryColor: value, font: value } }),
      update([text('root', 'Hi', { weight: value })]),
    );
    expect(tag.element.innerHTML).not.toMatch(/a\.test|display:none/);
    expect(tag.texts()).toEqual(['Hi']);
  },
);

describe.each(['__proto__', 'constructor', 'prototype', 'toString'])('the name %s', (name) => {
  afterEach(() =>
    expect([{}['polluted'], []['polluted'], Object['polluted'], {}.toString['polluted']].join('')).toBe(''),
  );

  it('reaches no prototype as a path or a key', async () => {
    const tag = await renderSurface([
      column('root', ['read', 'name']),
      text('read', bind(`/${name}/name`)),
      field('name', 'Name', `/${name}/polluted`),
    ]);
    expect(tag.texts()).toEqual(['Name']);
    await tag.user.type(tag.getByRole('textbox'), 'x');
    await tag.send(
      write(`/${name}/polluted`, 1),
      write(`/${name}/prototype/polluted`, 1),
      `{"updateDataModel":{"surfaceId":"s","value":{"${name}":{"polluted":1}}}}\n`,
    );
  });

  it('is an ordinary id, and no type or function', async () => {
    const tag = await renderTag();
    const components = [
      column('root', [name, 'type', 'call']),
      text(name, 'Hi'),
      { id: 'type', component: name },
      text('call', call(name, {})),
    ];
    await tag.send(create({}, name), update(components, name));
    expect(tag.texts()).toEqual(['Hi']);
    expect(codes(tag).sort()).toEqual(['UNKNOWN_COMPONENT_TYPE', 'UNKNOWN_FUNCTION']);
  });
});

it.each([
  ['^(a+)+$', 'aaa', `${'a'.repeat(5000)}!`],
  ['^\\d{5}(-\\d{4})?$', '12345-6789', '1234'],
  ['^(?=.*[A-Z])(?=.*\\d).{8,}$', 'Abcdefg1', 'abcdefg1'],
])('checks the pattern %s without freezing', async (pattern, good, bad) => {
  const checks = [check('regex', { value: bind('/a'), pattern }, 'No match')];
  const tag = await renderSurface([field('root', 'Code', '/a', { checks })], { a: bad });
  await tag.user.click(tag.getByRole('textbox'));
  await tag.user.tab();
  await tag.stable();
  expect(tag.texts()).toContain('No match');
  await tag.send(write('/a', good));
  expect(tag.texts()).not.toContain('No match');
  expect(tag.problems).toEqual([]);
});
