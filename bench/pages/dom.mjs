// The floor: the least DOM work that shows the workloads. No validation, checks, Markdown or accessibility.

const STYLES = {
  Row: 'display:flex;gap:8px',
  Column: 'display:flex;flex-direction:column;gap:8px',
  List: 'display:flex;flex-direction:column;gap:8px',
  Card: 'padding:16px;border:1px solid',
};
const TAGS = { Text: 'span', Button: 'button', Divider: 'hr', TextField: 'label' };

class Surface {
  element = document.createElement('div');
  definitions = new Map();
  /** What to run when the value at a path changes. */
  readers = new Map();
  /** Placeholders for the components that have not arrived, by id. */
  waiting = new Map();
  data = {};

  constructor() {
    this.element.append(this.build('root', ''));
  }

  read(path) {
    return path
      .split('/')
      .slice(1)
      .reduce((value, key) => value?.[key], this.data);
  }

  write(path, value) {
    if (path === '/') path = '';
    const cut = path.lastIndexOf('/');
    const parent = path.slice(0, cut);
    if (path) this.read(parent)[path.slice(cut + 1)] = value;
    else this.data = value;
    this.wake(path, value);
    this.readers.get(parent)?.forEach((reader) => reader(this.read(parent)));
  }

  /** Children go first, so that rows made for this value are not visited again. */
  wake(path, value) {
    if (typeof value === 'object') for (const key in value) this.wake(`${path}/${key}`, value[key]);
    this.readers.get(path)?.forEach((reader) => reader(value));
  }

  bind(value, scope, reader) {
    if (!value.path) return reader(value);
    const path = value.path.startsWith('/') ? value.path : `${scope}/${value.path}`;
    this.readers.set(path, [...(this.readers.get(path) ?? []), reader]);
    reader(this.read(path));
  }

  define(components) {
    for (const definition of components) this.definitions.set(definition.id, definition);
    for (const { id } of components) {
      this.waiting.get(id)?.replaceWith(this.build(id, ''));
      this.waiting.delete(id);
    }
  }

  build(id, scope) {
    if (!this.definitions.has(id)) return this.waiting.set(id, new Comment()).get(id);
    const {
      component,
      text,
      label,
      value,
      child,
      children = child ? [child] : [],
    } = this.definitions.get(id);
    const element = document.createElement(TAGS[component] ?? 'div');
    element.className = component;
    if (text) {
      const node = element.appendChild(new Text());
      this.bind(text, scope, (shown = '') => node.data !== shown && (node.data = shown));
    } else if (value) {
      const input = document.createElement('input');
      input.oninput = () => this.write(value.path, input.value);
      this.bind(value, scope, (shown = '') => input.value !== shown && (input.value = shown));
      element.append(label, input);
    } else if (children.path) {
      let count = 0;
      this.bind(children, scope, (rows = []) => {
        while (count < rows.length)
          element.append(this.build(children.componentId, `${children.path}/${count++}`));
      });
    } else {
      element.append(...children.map((childId) => this.build(childId, scope)));
    }
    return element;
  }
}

const sheet = new CSSStyleSheet();
for (const [name, style] of Object.entries(STYLES)) sheet.insertRule(`.${name}{${style}}`);
document.adoptedStyleSheets = [sheet];

let surface;
window.bench = {
  push(messages) {
    for (const { createSurface, updateComponents, updateDataModel } of messages) {
      if (createSurface) document.getElementById('app').append((surface = new Surface()).element);
      else if (updateComponents) surface.define(updateComponents.components);
      else if (updateDataModel) surface.write(updateDataModel.path, updateDataModel.value);
      else {
        surface.element.remove();
        surface = undefined;
      }
    }
  },
  flush() {},
};
