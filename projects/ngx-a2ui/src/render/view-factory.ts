import { isPlatformServer } from '@angular/common';
import {
  ChangeDetectionStrategy,
  Component,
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
import { A2uiOutlet } from './outlet';
import { Pacer } from './pacer';
import { createTemplateContext } from './template-context';

@Component({
  selector: 'a2ui-stand-ins',
  imports: [A2uiComponentTemplate, A2uiOutlet, Boundary],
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

/** Makes the views of one tag's nodes. */
export class ViewFactory {
  readonly focus: FocusKeeper;
  readonly pacer: Pacer;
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
    this.holders = Holders.acquire(injector.get(EnvironmentInjector));
  }

  /** Creates a node's view. One that throws is reported and leaves an empty view in its place. */
  create(node: Node, container: ViewContainerRef, index: number): ViewRef {
    try {
      const view = this.createView(node, container, index);
      if (!this.onServer || !isButtonInButton(view)) return (node.view = view);
      container.remove(index);
    } catch (error) {
      node.report('RENDER_ERROR', `it could not be created: ${describeError(error, 'RENDER_ERROR').message}`);
    }
    return container.createEmbeddedView(this.holders.template(StandIns, 'nothing'), undefined, index);
  }

  /** Creates a node's view and gives it a role, if the view is one `div` that has none. */
  createWithRole(node: Node, container: ViewContainerRef, index: number, role: string): ViewRef | undefined {
    const { type, wrapper } = node.planned;
    if (!type?.template || wrapper || this.overrides.find(type.name) || !this.isPlainDiv(node, type))
      return undefined;
    const view = this.create(node, container, index);
    elementsOf(view)[0]?.setAttribute('role', role);
    return view;
  }

  destroy(): void {
    this.pacer.stop();
    this.holders.release();
  }

  /** The host's own template for a type from inside the tag, or else the one in its holder. */
  templateFor(type: A2uiComponent): TemplateRef<unknown> | undefined {
    if (type === UNKNOWN_TYPE) return this.holders.template(StandIns, 'unknown');
    return (
      this.overrides.find(type.name) ?? (type.template && this.holders.template(type.template, type.name))
    );
  }

  placeholder(): TemplateRef<unknown> {
    return this.holders.template(StandIns, 'placeholder');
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
    // A holder's template is trusted not to throw, which spares each of its many views a boundary.
    const template = wrapper || this.overrides.find(type.name) ? undefined : this.templateFor(type);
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
