import { isPlatformServer } from '@angular/common';
import {
  ChangeDetectionStrategy,
  Component,
  DOCUMENT,
  EnvironmentInjector,
  type Injector,
  PendingTasks,
  PLATFORM_ID,
  type TemplateRef,
  type ViewContainerRef,
  type ViewRef,
} from '@angular/core';
import { describeError } from 'ngx-a2ui/protocol/internal';
import { A2uiComponentTemplate, type TemplateRegistry } from '../catalog/component-template';
import type { A2uiComponent } from '../catalog/define';
import { UNKNOWN_TYPE } from '../tree/blueprint';
import type { Node } from '../tree/node';
import { Boundary } from './boundary';
import { applyWeight } from './common-props';
import { elementsOf, FocusKeeper } from './focus';
import { Holders } from './holders';
import { Leaf, LeafHost, Painter } from './leaf';
import { A2uiOutlet } from './outlet';
import { Pacer } from './pacer';
import type { Part, Shelf } from './shelf';
import { createTemplateContext } from './template-context';

@Component({
  selector: 'a2ui-stand-ins',
  imports: [A2uiComponentTemplate, A2uiOutlet, Boundary, LeafHost],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <ng-template a2uiComponent="placeholder">
      <span class="a2ui-placeholder" aria-hidden="true"></span>
    </ng-template>
    <ng-template a2uiComponent="unknown" let-props>
      <ng-container [a2uiOutlet]="$any(props).children()" />
    </ng-template>
    <ng-template a2uiComponent="boundary" let-node="node">
      <ng-container [a2uiBoundary]="$any(node)" />
    </ng-template>
    <ng-template a2uiComponent="region" let-node="node">
      <div
        class="a2ui-region"
        [attr.aria-live]="$any(node).blueprint().region?.live"
        [attr.aria-hidden]="$any(node).ariaHidden() || null"
      >
        <ng-container [a2uiBoundary]="$any(node)" />
      </div>
    </ng-template>
    <ng-template a2uiComponent="leaf" let-node="node"><div [a2uiLeaf]="$any(node)"></div></ng-template>
    <ng-template a2uiComponent="nothing" />
  `,
})
class StandIns {}

/** Whether a type's template is a plain `div`, for those that have been tried. */
const plainDivs = new WeakMap<A2uiComponent, boolean>();

/** HTML cannot express this: a parser would end the outer button there, and misplace the rest of the page. */
function isButtonInButton(view: ViewRef): boolean {
  return elementsOf(view).some(
    (root) => root.localName === 'button' && root.parentElement?.closest('button'),
  );
}

function createPlaceholder(document: Document): HTMLElement {
  const element = document.createElement('span');
  element.className = 'a2ui-placeholder';
  element.setAttribute('aria-hidden', 'true');
  return element;
}

/** Makes the views of one tag's nodes. */
export class ViewFactory {
  readonly focus: FocusKeeper;
  readonly pacer: Pacer;
  readonly painter: Painter;
  private readonly document: Document;
  private readonly holders: Holders;
  private readonly onServer: boolean;

  constructor(
    /** The tag's, from which the components in it inject. */
    readonly injector: Injector,
    private readonly overrides: TemplateRegistry,
  ) {
    this.onServer = isPlatformServer(injector.get(PLATFORM_ID));
    this.focus = new FocusKeeper(injector);
    this.pacer = new Pacer(injector.get(PendingTasks));
    this.painter = new Painter(injector);
    this.document = injector.get(DOCUMENT);
    this.holders = Holders.acquire(injector.get(EnvironmentInjector));
  }

  /** Creates what stands for a node. */
  create(node: Node, shelf: Shelf, index: number): Part {
    const leaf = shelf.takesLeaves && !this.onServer ? this.createLeaf(node) : undefined;
    return shelf.adopt(
      (node.view = leaf ?? this.createSafely(node, shelf.container, shelf.viewIndex(index))),
      index,
    );
  }

  /** Creates what stands for a node and gives it a role, if that is one `div` that has none. */
  createWithRole(node: Node, shelf: Shelf, index: number, role: string): Part | undefined {
    const { type } = node;
    if (!type || !this.isLight(node, type) || !(type.leaf || this.isPlainDiv(node, type))) return undefined;
    const part = this.create(node, shelf, index);
    elementsOf(part)[0]?.setAttribute('role', role);
    return part;
  }

  destroy(): void {
    this.pacer.stop();
    this.holders.release();
  }

  /** The host's own template for a type from inside the tag, or else the one in its holder. */
  templateFor(type: A2uiComponent): TemplateRef<unknown> | undefined {
    if (type === UNKNOWN_TYPE) return this.holders.template(StandIns, 'unknown');
    const own = this.overrides.find(type.name);
    if (own || !type.leaf) return own ?? (type.template && this.holders.template(type.template, type.name));
    if (type.styles) this.holders.load(type.styles);
    return this.holders.template(StandIns, 'leaf');
  }

  placeholder(): TemplateRef<unknown> {
    return this.holders.template(StandIns, 'placeholder');
  }

  /** A leaf, and a holder's template, which is trusted not to throw, need no boundary. */
  private isLight({ planned }: Node, type: A2uiComponent): boolean {
    return !!(type.template ?? type.leaf) && !planned.wrapper && !this.overrides.find(type.name);
  }

  private createLeaf(node: Node): Leaf | undefined {
    const { type, weight } = node.planned;
    if (!type) return new Leaf(createPlaceholder(this.document), node);
    if (!type.leaf || !this.isLight(node, type)) return undefined;
    if (type.styles) this.holders.load(type.styles);
    const element = this.document.createElement('div');
    if (weight) applyWeight(element, weight);
    return new Leaf(element, node, this.painter);
  }

  /** Creates a node's view. One that throws is reported and leaves an empty view in its place. */
  private createSafely(node: Node, container: ViewContainerRef, index: number): ViewRef {
    try {
      const view = this.createView(node, container, index);
      if (!this.onServer || !isButtonInButton(view)) return view;
      container.remove(index);
    } catch (error) {
      node.report('RENDER_ERROR', `it could not be created: ${describeError(error, 'RENDER_ERROR').message}`);
    }
    return container.createEmbeddedView(this.holders.template(StandIns, 'nothing'), undefined, index);
  }

  /** Tries the template outside any container, where a wrong guess would cost the rows that the server rendered. */
  private isPlainDiv(node: Node, type: A2uiComponent): boolean {
    let isPlain = plainDivs.get(type);
    if (isPlain !== undefined) return isPlain;
    try {
      const view = this.templateFor(type)?.createEmbeddedView(createTemplateContext(node, type));
      const [root, other]: Element[] = view?.rootNodes ?? [];
      isPlain = root?.localName === 'div' && !other && !root.hasAttribute('role');
      view?.destroy();
    } catch {
      // It is reported when its real view is created.
      return false;
    }
    plainDivs.set(type, isPlain);
    return isPlain;
  }

  private createView(node: Node, container: ViewContainerRef, index: number): ViewRef {
    const { type, wrapper, weight } = node.planned;
    if (!type) return container.createEmbeddedView(this.placeholder(), undefined, index);
    const template =
      this.isLight(node, type) || (type === UNKNOWN_TYPE && !wrapper) ? this.templateFor(type) : undefined;
    if (!template) {
      return container.createEmbeddedView(
        this.holders.template(StandIns, wrapper ?? 'boundary'),
        { node },
        index,
      );
    }
    const view = container.createEmbeddedView(template, createTemplateContext(node, type), index);
    if (weight) applyWeight(elementsOf(view)[0], weight);
    return view;
  }
}
