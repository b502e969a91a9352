import {
  type AfterContentChecked,
  Directive,
  type DoCheck,
  effect,
  inject,
  Input,
  type OnDestroy,
  signal,
  untracked,
  ViewContainerRef,
  type ViewRef,
} from '@angular/core';
import type { A2uiComponent } from '../catalog/define';
import { pulse } from '../data/cell';
import { isEqual } from '../data/json';
import type { Blueprint } from '../tree/blueprint';
import type { Node } from '../tree/node';
import { applyCommonProps, NO_COMMON_PROPS, readCommonProps } from './common-props';
import { BoundComponent, wiringOf } from './component-bindings';
import { classOf } from './lazy';
import { elementsOf, type Part } from './part';
import { ServedComponent } from './served-component';
import { createTemplateContext } from './template-context';
import type { ViewFactory } from './view-factory';

/**
 * Holds the component, or the host's inline template, of one node. It refreshes that view itself, because an
 * error in Angular's own pass would stop every view after it. What throws is removed and reported, and is
 * created again when its props change.
 */
@Directive({ selector: '[a2uiBoundary]' })
export class Boundary implements DoCheck, AfterContentChecked, OnDestroy {
  @Input({ required: true }) a2uiBoundary!: Node;

  private readonly container = inject(ViewContainerRef);
  private readonly edits = signal(0);
  private view: ViewRef | undefined;
  private common = NO_COMMON_PROPS;
  private bound: BoundComponent | undefined;
  private definition: Blueprint | undefined;
  private served: ServedComponent | undefined;
  /** Angular is refreshing the view around this one, and must find this one detached. */
  private inOwnPass = false;

  constructor() {
    effect(() => {
      const node = this.a2uiBoundary;
      const [type, views] = [node.type as A2uiComponent, node.tree.host?.views as ViewFactory];
      const template = untracked(() => views.templateFor(type));
      const component = template ? undefined : classOf(type, node);
      const common = readCommonProps(node);
      // A new definition may make the view swap the control that has the focus, as for another variant.
      if (this.view && this.definition !== node.blueprint())
        untracked(() => views.focus.protectIn(this.view as Part & ViewRef));
      this.definition = node.blueprint();
      if (template) {
        for (const name of Object.keys(type.props)) node.prop(name);
        this.guard(() => {
          this.view ??= this.container.createEmbeddedView(template, createTemplateContext(node, type));
        });
      } else if (typeof component === 'function') {
        this.edits();
        const wiring = wiringOf(type, component);
        const values = wiring.wires.map(({ read }) => read(node));
        this.guard(() => {
          if (!this.bound) this.container.clear();
          this.bound ??= new BoundComponent(node, wiring, this.container, () => pulse(this.edits));
          this.view = this.bound.ref.hostView;
          this.bound.update(values);
        });
      } else {
        untracked(() => {
          this.container.clear();
          if (component !== 'loading') return;
          // What the server rendered stays until its class has loaded. A placeholder would remove it.
          this.served ??= ServedComponent.find(this.container, views.served);
          if (!this.served) this.container.createEmbeddedView(views.standIn('placeholder'));
        });
      }
      if (this.served && component !== 'loading') this.releaseServed();
      const [element] = isEqual(common, this.common) ? [] : elementsOf(this.view as Part | undefined);
      if (!element) return;
      applyCommonProps(node, element, this.common, common);
      this.common = common;
    });
  }

  ngDoCheck(): void {
    this.inOwnPass = true;
    if (this.view) this.guard();
  }

  /** Between passes the view is attached, so that its own signals and events reach change detection. */
  ngAfterContentChecked(): void {
    this.inOwnPass = false;
    this.view?.reattach();
  }

  ngOnDestroy(): void {
    this.served?.destroy();
  }

  /** After this render, since the edits that it hands on write to signals. */
  private releaseServed(): void {
    const { served, bound } = this;
    this.served = undefined;
    this.a2uiBoundary.surface.settings.later(() => served?.release(bound?.ref.location.nativeElement));
  }

  private guard(change?: () => void): void {
    untracked(() => {
      try {
        change?.();
        this.view?.detectChanges();
        if (this.inOwnPass) this.view?.detach();
      } catch (error) {
        this.view = this.bound = this.a2uiBoundary.hooks = undefined;
        this.common = NO_COMMON_PROPS;
        const faulty = this.container.get(0);
        if (faulty) this.a2uiBoundary.tree.host?.views.dock.release(faulty);
        this.a2uiBoundary.reportThrown(error);
      }
    });
  }
}
