import { TestbedHarnessEnvironment } from '@angular/cdk/testing/testbed';
import { TestBed } from '@angular/core/testing';
import { fireEvent, within } from '@testing-library/dom';
import userEvent from '@testing-library/user-event';
import { type A2uiCatalog, A2uiSurface, provideA2ui } from 'ngx-a2ui';
import { A2uiScriptedAgent, A2uiSurfaceHarness } from 'ngx-a2ui/testing';
import { descriptions, everyInput, inputs, needed } from './behaviour-inputs';
import { bind, button, check, column, create, field, text, update, write } from './render';

const primary = { variant: 'primary' };
const tabsOf = (id, ...ids) => ({
  id,
  component: 'Tabs',
  tabs: ids.map((child) => ({ title: child, child })),
});

/** Renders surfaces with one catalog, fed by a scripted agent and driven through the harnesses. */
export function surfacesOf(catalog: A2uiCatalog, providers = []) {
  async function show(components, data = undefined, { settings = {}, creation = {} } = {}) {
    TestBed.configureTestingModule({
      providers: [providers, provideA2ui({ catalogs: [catalog], ...settings })],
    });
    const agent = new A2uiScriptedAgent().say([
      create(creation),
      update(components),
      ...(data ? [write('/', data)] : []),
    ]);
    const fixture = TestBed.createComponent(A2uiSurface);
    const tag = fixture.componentInstance;
    const problems = [];
    tag.action.subscribe((message) => agent.send(message));
    tag.problem.subscribe((problem) => problems.push(problem));
    fixture.componentRef.setInput('stream', agent.stream);
    const surface = await TestbedHarnessEnvironment.harnessForFixture(fixture, A2uiSurfaceHarness);
    const element: HTMLElement = fixture.nativeElement;
    const stable = () => fixture.whenStable();
    await stable();
    return {
      ...within(element),
      surface,
      agent,
      tag,
      element,
      problems,
      stable,
      disable: (disabled = true) => fixture.componentRef.setInput('disabled', disabled),
      send: (...messages) => (agent.say(messages), stable()),
      pressed: () => agent.actions.map(({ name }) => name),
    };
  }

  /** One input bound to `/v`. `sent()` is the value as the agent would get it. */
  async function showInput(component, props, v = undefined, settings = {}) {
    const input = { id: 'input', component, label: 'Label', value: bind('/v'), ...props };
    const components = [
      column('root', ['input', 'send']),
      input,
      ...button('send', 'Send', { v: bind('/v') }),
    ];
    const view = await show(components, { v }, { settings });
    const sent = async () => {
      await view.surface.press('Send');
      return view.agent.actions.at(-1).context['v'];
    };
    return { ...view, sent };
  }

  return { show, showInput };
}

/** What any catalog that renders the basic components must do. `providers` go to the TestBed. */
export function describeBehaviour(catalog: A2uiCatalog, providers = []) {
  const setup = surfacesOf(catalog, providers);
  describe('every input', () => everyInput(setup));
  describe('inputs', () => inputs(setup));
  describe('buttons and checks', () => buttons(setup));
  describe('containers', () => containers(setup));
  describe('content', () => content(setup));
}

export type Setup = ReturnType<typeof surfacesOf>;

function buttons({ show }: Setup) {
  const form = (name = {}) => [
    column('root', ['name', 'notes', 'back', 'go']),
    field('name', 'Name', '/name', name),
    field('notes', 'Notes', '/notes', { variant: 'longText' }),
    ...button('back', 'Back', { name: bind('/name') }),
    ...button('go', 'Go', { name: bind('/name') }, primary),
  ];

  it('a Button is described by a hint, which blocks nothing', async () => {
    const { surface, pressed, element, send } = await show(
      button('root', 'Go', {}, { checks: [{ condition: bind('/result') }] }),
      { result: { valid: false, severity: 'info', message: 'Takes a day' } },
    );
    await surface.press('Go');
    const errors = await (await surface.button('Go')).getErrors();
    expect([descriptions(element), errors, pressed()]).toEqual([['Takes a day'], [], ['root']]);
    await send(write('/result/valid', true));
    expect(descriptions(element)).toEqual([]);
  });

  it('a Button whose check fails says why and focuses the field, then sends once it passes', async () => {
    const { surface, pressed } = await show([
      column('root', ['other', 'name', 'go']),
      field('other', 'Other', '/other', { checks: needed('/other') }),
      field('name', 'Name', '/name', { checks: needed('/name') }),
      ...button('go', 'Go', {}, { checks: needed('/name', 'Not yet') }),
    ]);
    const [go, name] = [await surface.button('Go'), await surface.textField('Name')];
    expect([await go.isDisabled(), await go.getErrors()]).toEqual([true, []]);
    await go.press();
    expect([pressed(), await go.getErrors(), await name.getErrors()]).toEqual([[], ['Not yet'], ['Needed']]);
    expect(await name.isFocused()).toBe(true);
    await name.setValue('Ada');
    await go.press();
    expect([pressed(), await go.isDisabled(), await go.getErrors()]).toEqual([['go'], false, []]);
  });

  it('an invalid value holds up the primary Button and no other, and an empty field has no format', async () => {
    const checks = [check('email', { value: bind('/name') }, 'Not an address')];
    const { surface, pressed } = await show(form({ checks }));
    const name = await surface.textField('Name');
    await surface.press('Go');
    await name.setValue('a@');
    await surface.press('Go');
    await surface.press('Back');
    expect([pressed(), await name.getErrors()]).toEqual([['go', 'back'], ['Not an address']]);
  });

  it('Enter presses the primary Button from a single-line field only', async () => {
    const { surface, agent } = await show(form(), { name: 'Ada' });
    await (await surface.textField('Notes')).pressEnter();
    await (await surface.textField('Name')).pressEnter();
    expect(agent.actions).toMatchObject([{ name: 'go', context: { name: 'Ada' } }]);
  });

  it('Enter in the search box of a ChoicePicker submits nothing', async () => {
    const options = [{ label: 'Oslo', value: 'oslo' }];
    const { getByRole, pressed } = await show([
      column('root', ['city', 'go']),
      {
        id: 'city',
        component: 'ChoicePicker',
        label: 'City',
        options,
        value: bind('/city'),
        filterable: true,
      },
      { id: 'go', component: 'Button', text: 'Go', variant: 'primary', action: { event: { name: 'go' } } },
    ]);
    const enter = new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, cancelable: true });
    getByRole('searchbox').dispatchEvent(enter);
    expect([enter.defaultPrevented, pressed()]).toEqual([true, []]);
  });

  it('a double click sends one action, and no Button can submit a form', async () => {
    const { getByRole, element, pressed } = await show(form());
    await userEvent.dblClick(getByRole('button', { name: 'Go' }));
    expect([pressed(), element.querySelector('button:not([type=button])')]).toEqual([['go'], null]);
  });

  it('a Button locks with the tag', async () => {
    const { surface, disable, pressed } = await show(form());
    disable();
    await surface.press('Back');
    expect([await (await surface.button('Back')).isDisabled(), pressed()]).toEqual([true, []]);
  });

  it("a server's error shows at once, and goes with the next edit", async () => {
    const { surface, tag, pressed } = await show(form(), { name: 'Ada' });
    const name = await surface.textField('Name');
    tag.surface().setErrors({ '/name': 'Taken' });
    expect(await name.getErrors()).toEqual(['Taken']);
    await surface.press('Go');
    await name.setValue('Ida');
    await surface.press('Go');
    expect([await name.getErrors(), pressed()]).toEqual([[], ['go']]);
  });

  it('revealErrors() shows every message of a field and focuses it', async () => {
    const checks = [...needed('/name'), ...needed('/name', 'Really')];
    const { surface, tag } = await show(form({ checks }));
    const name = await surface.textField('Name');
    tag.revealErrors();
    expect([await name.getErrors(), await name.isFocused()]).toEqual([['Needed', 'Really'], true]);
  });

  it('a Button is named after an icon only when that is all it shows', async () => {
    const [root, label] = button('root', 'Next');
    const { surface, send } = await show([
      { ...root, child: 'icon' },
      { id: 'icon', component: 'Icon', name: 'skipNext' },
    ]);
    expect(await (await surface.button()).getLabel()).toBe('skip next');
    await send(update([{ ...root, child: 'both' }, column('both', ['icon', label.id]), label]));
    expect(await (await surface.button()).getLabel()).toBe('Next');
  });
}

function containers({ show }: Setup) {
  it('Tabs show one panel, and keep it when the agent puts another before it', async () => {
    const { surface, send } = await show([
      tabsOf('root', 'a', 'b'),
      ...['a', 'b', 'c'].map((id) => text(id, `Panel ${id}`)),
    ]);
    const tabs = await surface.tabs();
    expect(await tabs.getPanelTexts()).toEqual(['Panel a']);
    await tabs.select('b');
    await send(update([tabsOf('root', 'c', 'a', 'b')]));
    expect([await tabs.getTitles(), await tabs.getSelected()]).toEqual([['c', 'a', 'b'], 'b']);
    expect(await surface.getTexts()).toEqual(['c', 'a', 'b', 'Panel b']);
  });

  it('a refused press reveals a failing field on another tab', async () => {
    const { surface, pressed } = await show([
      tabsOf('root', 'go', 'name'),
      field('name', 'Name', '/name', { checks: needed('/name') }),
      ...button('go', 'Go', { name: bind('/name') }, primary),
    ]);
    await expect(surface.textField('Name')).rejects.toThrow();
    await surface.press('Go');
    expect([await (await surface.tabs()).getSelected(), pressed()]).toEqual(['name', []]);
    const name = await surface.textField('Name');
    expect([await name.getErrors(), await name.isFocused()]).toEqual([['Needed'], true]);
  });

  const modal = [
    column('root', ['modal', 'go']),
    { id: 'modal', component: 'Modal', trigger: 'open', content: 'body' },
    ...button('open', 'Read'),
    ...button('go', 'Go', { name: bind('/name') }, primary),
    column('body', ['terms', 'name', 'sign']),
    text('terms', 'Terms', { variant: 'h2' }),
    field('name', 'Name', '/name', { checks: needed('/name') }),
    ...button('sign', 'Sign', { name: bind('/name') }, primary),
  ];

  it("a Modal opens with its trigger's action, and keeps what was typed when it closes", async () => {
    const { surface, pressed } = await show(modal);
    expect(await surface.getTexts()).toEqual(['Read', 'Go']);
    await surface.press('Read');
    const dialog = await surface.dialog('Terms');
    await (await dialog.textField('Name')).setValue('Ada');
    await dialog.close();
    expect([await dialog.isOpen(), pressed()]).toEqual([false, ['open']]);
    await surface.press('Read');
    expect(await (await (await surface.dialog()).textField('Name')).getValue()).toBe('Ada');
  });

  it('a refused press opens the Modal of a failing field, where Enter presses its own Button', async () => {
    const { surface, pressed } = await show(modal);
    await surface.press('Go');
    const name = await (await surface.dialog()).textField('Name');
    expect(await name.getErrors()).toEqual(['Needed']);
    await name.setValue('Ada');
    await name.pressEnter();
    expect(pressed()).toEqual(['sign']);
  });

  it('Row, List, Card and Divider have their roles, names and weights', async () => {
    const { getByRole, getAllByRole } = await show(
      [
        {
          id: 'root',
          component: 'Row',
          children: ['list', 'line', 'card'],
          accessibility: { label: 'Stock' },
        },
        { id: 'list', component: 'List', children: { componentId: 'item', path: '/items' }, weight: 2 },
        { id: 'line', component: 'Divider', axis: 'vertical' },
        { id: 'card', component: 'Card', child: 'sum', accessibility: { label: 'Total' } },
        text('item', bind('name')),
        text('sum', 'Seventy'),
      ],
      { items: Array.from({ length: 70 }, (_, name) => ({ name })) },
    );
    expect((getByRole('group', { name: 'Stock' }).firstElementChild as HTMLElement).style.flexGrow).toBe('2');
    expect(getAllByRole('listitem')).toHaveLength(70);
    expect(getByRole('separator').getAttribute('aria-orientation')).toBe('vertical');
    expect(getByRole('group', { name: 'Total' }).textContent).toBe('Seventy');
  });
}

function content({ show }: Setup) {
  it.each([1, 2, 3, 4, 5])('Text makes a real heading of level %i', async (level) => {
    const { getByRole } = await show([text('root', '# Hello *you*', { variant: `h${level}` })]);
    expect(getByRole('heading', { level }).innerHTML).toBe('Hello <em>you</em>');
  });

  it('a broken Image has a named stand-in until its address changes', async () => {
    const image = { id: 'root', component: 'Image', url: bind('/url'), description: 'A cat' };
    const { getByRole, send, stable } = await show([image], { url: 'https://example.com/a.png' });
    const picture = () => getByRole('img', { name: 'A cat' });
    expect(picture().getAttribute('referrerpolicy')).toBe('no-referrer');
    fireEvent.error(picture());
    await stable();
    expect(picture().tagName).toBe('svg');
    await send(write('/url', 'https://example.com/b.png'));
    expect(picture().tagName).toBe('IMG');
  });

  it("a Video's poster follows the policy for media", async () => {
    const video = { id: 'root', component: 'Video', url: '', posterUrl: bind('/url') };
    const { element, send, problems } = await show([video], { url: 'https://example.com/a.png' });
    expect(element.querySelector('video').getAttribute('poster')).toBe('https://example.com/a.png');
    await send(write('/url', 'javascript:1'));
    expect([element.querySelector('[poster]'), problems[0].code]).toEqual([null, 'URL_BLOCKED']);
  });

  it.each(['Image', 'Video', 'AudioPlayer'])(
    '%s loads nothing until it has an address',
    async (component) => {
      const { element, send } = await show([{ id: 'root', component, url: bind('/url') }]);
      expect(element.querySelector('svg, video, audio')).not.toBeNull();
      expect(element.querySelector('[src]')).toBeNull();
      await send(write('/url', 'https://example.com/a'));
      expect(element.querySelector('[src]').getAttribute('src')).toBe('https://example.com/a');
    },
  );
}
