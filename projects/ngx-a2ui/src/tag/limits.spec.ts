import {
  bind,
  call,
  column,
  create,
  remove,
  renderSurface,
  renderTag,
  text,
  update,
  write,
} from '../../../../test/render';

const range = (length) => Array.from({ length }, (_, i) => i);
const nest = (depth, wrap, core) => range(depth).reduce(wrap, core);
const beside = (...ids) => [column('root', ['fine', ...ids]), text('fine', 'Fine')];
const repeat = (componentId, path) => ({ componentId, path });

function expectRefusal({ problems }, limit, value) {
  expect(problems.filter(({ code }) => code !== 'CYCLIC_REFERENCE')).toEqual([
    expect.objectContaining({
      code: 'LIMIT_EXCEEDED',
      message: expect.stringContaining(`"${limit}" limit of ${value}`),
    }),
  ]);
}

describe('a few components that would render without end', () => {
  const ids = range(40).map((i) => `c${i}`);
  it.each([
    ['each name the next twice', ids.map((id, i) => column(id, [`c${i + 1}`, `c${i + 1}`]))],
    [
      'form diamonds',
      ids.flatMap((id, i) => [
        column(id, [`l${i}`, `r${i}`]),
        column(`l${i}`, [`c${i + 1}`]),
        column(`r${i}`, [`c${i + 1}`]),
      ]),
    ],
    ['each repeat the next over one array', ids.map((id, i) => column(id, repeat(`c${i + 1}`, '/rows')))],
    ['all name each other', ids.map((id) => column(id, ids))],
    ['repeat themselves over one array', [column('c0', repeat('c0', '/rows'))]],
  ])('are refused when they %s', async (_, components) => {
    const tag = await renderSurface([...beside('c0'), ...components, text('c40', 'Leaf')], {
      rows: range(20),
    });
    expectRefusal(tag, 'nodes', 500_000);
    expect(tag.texts()).toEqual(['Fine']);
  });

  it('show once the data is small enough', async () => {
    const components = [...beside('list'), column('list', repeat('row', '/rows')), text('row', bind('.'))];
    const tag = await renderSurface(components, { rows: range(20) }, { options: { limits: { nodes: 10 } } });
    expectRefusal(tag, 'nodes', 10);
    await tag.send(write('/rows', [1, 2]));
    expect(tag.texts()).toEqual(['Fine', '1', '2']);
  });
});

describe('an array index', () => {
  const show = (setup?) => renderSurface([text('root', bind('/rows/0'))], { rows: ['First'] }, setup);

  it.each(['10002', '4294967294', '9'.repeat(400)])('is refused far past the end (%#)', async (index) => {
    const tag = await show();
    await tag.send(write(`/rows/${index}`, 'Far'));
    expectRefusal(tag, 'arrayGap', 10_000);
    expect(tag.texts()).toEqual(['First']);
  });

  it('cannot get far by many writes that each go a little further', async () => {
    const tag = await show();
    await tag.send(range(2000).map((i) => write(`/rows/${(i + 1) * 10_000}`, 'Far')));
    expect(tag.problems.map(({ message }) => message)).toEqual([
      'Together, the gaps in arrays exceed ten times the "arrayGap" limit of 10000.',
      'A gap in the array "/rows" exceeds the "arrayGap" limit of 10000.',
    ]);
  });

  it('cannot leave a long gap in each of many arrays', async () => {
    const tag = await show();
    await tag.send(range(2000).flatMap((i) => [write(`/a${i}`, []), write(`/a${i}/10000`, 'Far')]));
    expectRefusal(tag, 'arrayGap', 10_000);
  });
});

describe('nesting', () => {
  it.each([
    [
      'data',
      write(
        '/deep',
        nest(50_000, (inner) => [inner], 1),
      ),
    ],
    ['a path', write('/a'.repeat(50_000), 1)],
    [
      'data in text',
      `{"updateDataModel":{"surfaceId":"s","value":${'['.repeat(50_000)}${']'.repeat(50_000)}}}\n`,
    ],
    ['data in unfinished text', `{"updateDataModel":{"surfaceId":"s","value":${'{"a":'.repeat(50_000)}`],
    ['components', update(range(5000).map((i) => column(i ? `c${i}` : 'deep', [`c${i + 1}`])))],
    [
      'inline components',
      update([column('deep', [nest(5000, (inner) => ({ component: 'Card', child: inner }), 'fine')])]),
    ],
    [
      'calls',
      update([
        text(
          'deep',
          nest(5000, (value) => call('not', { value }), true),
        ),
      ]),
    ],
    ['a template', update([text('deep', call('formatString', { value: '${'.repeat(50_000) }))])],
    [
      'a template that formats itself',
      [
        write('/t', '${formatString(value: ${/t})}'),
        update([text('deep', call('formatString', { value: bind('/t') }))]),
      ],
    ],
  ])('of %s is refused', async (_, chunk) => {
    const tag = await renderSurface(beside('deep'));
    await tag.send(chunk);
    expectRefusal(tag, 'depth', 128);
    expect(tag.texts()).toEqual(['Fine']);
  });
});

it('refuses an endless line, and reads on after it', async () => {
  const tag = await renderSurface([text('root', bind('/a'))]);
  await tag.send(
    '{"updateDataModel":{"surfaceId":"s","path":"/a","value":"',
    ...Array(20).fill('x'.repeat(2 ** 20)),
  );
  expectRefusal(tag, 'messageSize', 16_777_216);
  await tag.send(`\n${JSON.stringify(write('/a', 'Next'))}\n`);
  expect(tag.texts()).toEqual(['Next']);
});

it('refuses components past 100,000, and still updates the others', async () => {
  const tag = await renderSurface([...beside(), ...range(100_100).map((i) => text(`t${i}`, ''))]);
  await tag.send(update([text('fine', 'Updated')]));
  expectRefusal(tag, 'components', 100_000);
  expect(tag.texts()).toEqual(['Updated']);
});

it('refuses surfaces past 1,000, until one is deleted', async () => {
  const tag = await renderTag();
  await tag.set({ surfaceId: 's1000' });
  const last = [create({}, 's1000'), update([text('root', 'Last')], 's1000')];
  await tag.send(
    range(1000).map((i) => create({}, `s${i}`)),
    last,
  );
  expectRefusal(tag, 'surfaces', 1000);
  await tag.send(remove('s0'), last);
  expect(tag.texts()).toEqual(['Last']);
});

it('refuses a template that doubles its text at each step', async () => {
  const steps = range(40).map((i) => `\${formatString(value: \${/t/${i + 1}})}`.repeat(2));
  const tag = await renderSurface(
    [...beside('big'), text('big', call('formatString', { value: bind('/t/0') }))],
    { t: steps },
  );
  expectRefusal(tag, 'expressionSteps', 20_000);
});

it('reports a flood of different faults only in part', async () => {
  const tag = await renderSurface([text('root', 'Fine')]);
  await tag.send(
    range(5000)
      .map((i) => `{"version":"v0.9","n":${i}}\n`)
      .join(''),
  );
  expect(tag.problems.length).toBeLessThanOrEqual(1001);
  expect(tag.problems.at(-1).code).toBe('LIMIT_EXCEEDED');
});

describe.each([
  ['messageSize', 200, `${JSON.stringify(write('/a', 'x'.repeat(200)))}\n`],
  ['components', 3, update([text('a', ''), text('b', '')])],
  ['nodes', 4, update([column('more', ['fine', 'fine', 'fine'])])],
  [
    'depth',
    6,
    write(
      '/a',
      nest(7, (inner) => [inner], 1),
    ),
  ],
  ['surfaces', 1, create({}, 'b')],
  ['arrayGap', 5, [write('/a', []), write('/a/6', 1)]],
  ['expressionSteps', 3, update([text('more', call('formatString', { value: '${1}${2}${3}${4}${5}' }))])],
  ['expressionText', 5, update([text('more', call('formatString', { value: 'Too long' }))])],
])('the %s limit', (limit, value, chunk) => {
  it('can be set', async () => {
    const tag = await renderSurface(beside('more'), undefined, { options: { limits: { [limit]: value } } });
    await tag.send(chunk);
    expectRefusal(tag, limit, value);
  });

  it('by default leaves room for the same input', async () => {
    const tag = await renderSurface(beside('more'));
    await tag.send(chunk);
    expect(tag.problems).toEqual([]);
  });
});
