import { TestBed } from '@angular/core/testing';
import { within } from '@testing-library/dom';
import userEvent from '@testing-library/user-event';
import { A2uiSurface, provideA2ui } from 'ngx-a2ui';
import { BASIC_CATALOG_ID } from 'ngx-a2ui/protocol';
import { Subject } from 'rxjs';

const version = 'v0.9' as const;

export const create = (extra = {}, surfaceId = 's') => ({
  version,
  createSurface: { surfaceId, catalogId: BASIC_CATALOG_ID, ...extra },
});
export const update = (components, surfaceId = 's') => ({
  version,
  updateComponents: { surfaceId, components },
});
export const write = (path, value?, surfaceId = 's') => ({
  version,
  updateDataModel: { surfaceId, path, value },
});
export const remove = (surfaceId = 's') => ({ version, deleteSurface: { surfaceId } });

export const bind = (path) => ({ path });
export const call = (name, args) => ({ call: name, args });
export const check = (name, args, message) => ({ condition: call(name, args), message });
export const text = (id, value, extra = {}) => ({ id, component: 'Text', text: value, ...extra });
export const column = (id, children, extra = {}) => ({ id, component: 'Column', children, ...extra });
export const field = (id, label, path, extra = {}) => ({
  id,
  component: 'TextField',
  label,
  value: bind(path),
  ...extra,
});
/** A Button and its label. Its action has the name of its id. */
export const button = (id, label, context = {}, extra = {}) => [
  { id, component: 'Button', child: `${id}-label`, action: { event: { name: id, context } }, ...extra },
  text(`${id}-label`, label),
];

/** Renders a tag fed by a stream. Messages go in through `send`; DOM, actions and problems come out. */
export async function renderTag({
  options = undefined,
  providers = [],
  inputs = undefined,
}: { options?; providers?; inputs? } = {}) {
  if (options || providers.length) {
    TestBed.configureTestingModule({ providers: [...providers, options ? provideA2ui(options) : []] });
  }
  const fixture = TestBed.createComponent(A2uiSurface);
  const stream = new Subject();
  const actions = [];
  const problems = [];
  fixture.componentInstance.action.subscribe((message) => actions.push(message.action));
  fixture.componentInstance.problem.subscribe((problem) => problems.push(problem));
  const element: HTMLElement = fixture.nativeElement;
  const stable = () => fixture.whenStable();
  const set = async (values) => {
    for (const [name, value] of Object.entries(values)) fixture.componentRef.setInput(name, value);
    await stable();
  };
  await set(inputs ?? { stream });
  return {
    ...within(element),
    fixture,
    element,
    stream,
    actions,
    problems,
    stable,
    set,
    /** Acts as a user, letting the page catch up after each event. */
    user: userEvent.setup({ advanceTimers: stable, delay: 0 }),
    /** The texts on the page, in order. */
    texts() {
      const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      const found = [];
      while (walker.nextNode()) found.push(walker.currentNode.textContent.trim());
      return found.filter(Boolean);
    },
    value: (label) => (within(element).getByRole('textbox', { name: label }) as HTMLInputElement).value,
    async send(...chunks) {
      chunks.forEach((chunk) => stream.next(chunk));
      await stable();
    },
    async end() {
      stream.complete();
      await stable();
    },
  };
}

/** Renders one surface with these components and this data. */
export async function renderSurface(components, data = undefined, setup = {}) {
  const tag = await renderTag(setup);
  await tag.send(create(), update(components), ...(data ? [write('/', data)] : []));
  return tag;
}
