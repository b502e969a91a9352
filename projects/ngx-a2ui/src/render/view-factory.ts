import {
  ChangeDetectionStrategy,
  Component,
  type ComponentRef,
  createComponent,
  EnvironmentInjector,
  Injector,
  type TemplateRef,
  type Type,
  type ViewContainerRef,
  type ViewRef,
} from '@angular/core';
import { describeError } from 'ngx-a2ui/protocol/internal';
import { A2uiComponentTemplate, TemplateRegistry } from '../catalog/component-template';
import type { A2uiComponent } from '../catalog/define';
import { UNKNOWN_TYPE } from '../tree/blueprint';
import type { Node } from '../tree/node';
import { Boundary } from './boundary';
import { FocusKeeper } from './focus';
import { A2uiOutlet } from './outlet';
import { createTemplateContext } from './template-context';

/**
 * Angular lists the views stamped from a template and searches that list to destroy one, so a long list would
 * take quadratic time to remove. After this many views, a fresh holder takes over.
 */
const VIEWS_PER_HOLDER = 4096;

@Component({
  selector: 'a2ui-stand-ins',
  imports: [A2uiComponentTemplate, A2uiOutlet, Boundary],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <ng-template a2uiComponent="placeholder"
      ><span class="a2ui-placeholder" aria-hidden="true"></span
    ></ng-template>
    <ng-template a2uiComponent="unknown" let-props
      ><ng-container [a2uiOutlet]="$any(props).children()"
    /></ng-template>
    <ng-template a2uiComponent="boundary" let-node="node"
      ><ng-container [a2uiBoundary]="$any(node)"
    /></ng-template>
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

interface Holder {
  readonly ref: ComponentRef<unknown>;
  readonly registry: TemplateRegistry;
  readonly found: Map<string, TemplateRef<unknown> | undefined>;
  stamped: number;
}

/** Makes the views of one tag's nodes. */
export class ViewFactory {
  readonly focus: FocusKeeper;
  private readonly holders = new Map<Type<unknown>, Holder>();

  constructor(
    private readonly injector: Injector,
    private readonly overrides: TemplateRegistry,
  ) {
    this.focus = new FocusKeeper(injector);
  }

  /** Creates a node's view. One that throws is reported and leaves an empty view in its place. */
  create(node: Node, container: ViewContainerRef, index: number): ViewRef {
    const length = container.length;
    try {
      return (node.view = this.createView(node, container, index));
    } catch (error) {
      if (container.length > length) container.remove(index);
      node.report('RENDER_ERROR', `it could not be created: ${describeError(error, 'RENDER_ERROR').message}`);
      return container.createEmbeddedView(this.templateOf(StandIns, 'nothing'), undefined, index);
    }
  }

  destroy(): void {
    this.holders.forEach(({ ref }) => ref.destroy());
    this.holders.clear();
  }

  /** The host's own template for a type from inside the tag, or else the one in its holder. */
  templateFor(type: A2uiComponent): TemplateRef<unknown> | undefined {
    if (type === UNKNOWN_TYPE) return this.templateOf(StandIns, 'unknown');
    return this.overrides.find(type.name) ?? (type.template && this.templateOf(type.template, type.name));
  }

  placeholder(): TemplateRef<unknown> {
    return this.templateOf(StandIns, 'placeholder');
  }

  private createView(node: Node, container: ViewContainerRef, index: number): ViewRef {
    const { type } = node;
    if (!type) return container.createEmbeddedView(this.placeholder(), undefined, index);
    // A holder's template is trusted not to throw, which spares each of its many views a boundary.
    const template = node.inRegion || this.overrides.find(type.name) ? undefined : this.templateFor(type);
    if (template) return container.createEmbeddedView(template, createTemplateContext(node, type), index);
    return container.createEmbeddedView(
      this.templateOf(StandIns, node.inRegion ? 'region' : 'boundary'),
      { node },
      index,
    );
  }

  private templateOf(type: Type<unknown>, name: string): TemplateRef<unknown> {
    let holder = this.holders.get(type);
    if (!holder || ++holder.stamped > VIEWS_PER_HOLDER) {
      const retired = holder;
      this.holders.set(type, (holder = this.createHolder(type)));
      // Its views live on: a holder has no state, and its styles now stay with the new one.
      retired?.ref.destroy();
    }
    let template = holder.found.get(name);
    if (!template) holder.found.set(name, (template = holder.registry.find(name)));
    if (!template) throw new Error(`its holder has no <ng-template a2uiComponent="${name}">.`);
    return template;
  }

  /** A holder is checked once and attached nowhere, because refreshing it would refresh all its views. */
  private createHolder(type: Type<unknown>): Holder {
    const registry = new TemplateRegistry();
    const ref = createComponent(type, {
      environmentInjector: this.injector.get(EnvironmentInjector),
      elementInjector: Injector.create({
        parent: this.injector,
        providers: [{ provide: TemplateRegistry, useValue: registry }],
      }),
    });
    ref.changeDetectorRef.detectChanges();
    return { ref, registry, found: new Map(), stamped: 0 };
  }
}
