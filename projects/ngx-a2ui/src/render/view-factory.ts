import { isPlatformServer } from '@angular/common';
import {
  DOCUMENT,
  ElementRef,
  EnvironmentInjector,
  ErrorHandler,
  type Injector,
  NgZone,
  PendingTasks,
  PLATFORM_ID,
  type TemplateRef,
  type ViewContainerRef,
} from '@angular/core';
import type { A2uiCatalog } from '../catalog/catalog';
import type { TemplateRegistry } from '../catalog/component-template';
import type { A2uiComponent } from '../catalog/define';
import { UNKNOWN_TYPE } from '../tree/blueprint';
import type { Node } from '../tree/node';
import { applyWeight } from './common-props';
import { Dock } from './dock';
import { FocusKeeper } from './focus';
import { Holders } from './holders';
import { Pacer } from './pacer';
import { Painter } from './painter';
import { elementsOf, type Part } from './part';
import type { ServedComponent } from './served-component';
import { ElementShelf, type Shelf, ViewShelf } from './shelf';
import { shellOf, StandIns } from './stand-ins';
import { createTemplateContext } from './template-context';
import { Widget } from './widget';

/** HTML cannot express this: a parser would end the outer button there, and misplace the rest of the page. */
function isButtonInButton(view: Part): boolean {
  return elementsOf(view).some(
    (root) => root.localName === 'button' && root.parentElement?.closest('button'),
  );
}

/** Makes what stands for one tag's nodes. */
export class ViewFactory {
  readonly focus: FocusKeeper;
  readonly pacer: Pacer;
  readonly painter: Painter;
  readonly dock: Dock;
  readonly onServer: boolean;
  /** The tag came from a server. Only such a one has content this early. */
  readonly isServed: boolean;
  /** The server's components whose classes are still loading. */
  readonly served = new Map<Element, ServedComponent>();
  private readonly document: Document;
  private readonly holders: Holders;

  constructor(
    /** The tag's, from which the components in it inject. */
    readonly injector: Injector,
    private readonly overrides: TemplateRegistry,
  ) {
    this.onServer = isPlatformServer(injector.get(PLATFORM_ID));
    this.isServed = !!injector.get<ElementRef<Element>>(ElementRef).nativeElement.firstChild;
    this.focus = new FocusKeeper(injector);
    this.pacer = new Pacer(injector.get(PendingTasks), injector.get(NgZone));
    this.painter = new Painter(injector);
    this.dock = new Dock(injector.get(ErrorHandler));
    this.document = injector.get(DOCUMENT);
    this.holders = Holders.acquire(injector.get(EnvironmentInjector));
  }

  /** Adds the styles of every type, so that their order does not depend on what an agent sends first. */
  addStyles(catalogs: readonly A2uiCatalog[]): void {
    for (const { components } of catalogs)
      for (const { styles } of components) if (styles) this.holders.load(styles);
  }

  /** The shelf for an outlet. Angular has to know every element that it may move, or has to hydrate. */
  shelfFor(container: ViewContainerRef, isDirect: boolean): Shelf {
    const anchor: Comment = container.element.nativeElement;
    return isDirect && !this.onServer && !(this.isServed && anchor.previousSibling)
      ? new ElementShelf(anchor.parentNode as HTMLElement, this.dock, [], anchor)
      : new ViewShelf(container, this.dock);
  }

  /** Creates what stands for a node. Unless Angular is about to refresh it, it then needs `finish`. */
  create(node: Node, shelf: Shelf, index: number): Part {
    if (!(shelf instanceof ElementShelf && this.isBare(node)))
      return (node.view = this.createSafely(node, shelf, index));
    const widget = this.createWidget(node);
    widget.start();
    shelf.insert(widget, index);
    return widget;
  }

  finish(node: Node, part: Part): void {
    try {
      part.detectChanges();
    } catch (error) {
      node.reportThrown(error);
    }
  }

  /** Whether one element stands for a node, and is free to take a role. */
  isGeneric(node: Node): boolean {
    return !!node.type?.generic && this.isBare(node);
  }

  /** Whether a node can do without a view. */
  isBare(node: Node): boolean {
    const { type } = node;
    return !type || (!!type.widget && this.isLight(node, type));
  }

  /** Makes the element of a bare node, which is yet to be drawn. */
  createWidget(node: Node): Widget {
    const { type, weight } = node.planned;
    const element = this.document.createElement(type ? (type.tag ?? 'div') : 'span');
    const widget = new Widget(element, node, this, true);
    if (!type) {
      element.className = 'a2ui-placeholder';
      element.setAttribute('aria-hidden', 'true');
    } else if (type.tag === 'button') {
      element.setAttribute('type', 'button');
      element.addEventListener('click', widget);
    }
    if (weight) applyWeight(element, weight);
    return (node.view = widget);
  }

  destroy(): void {
    this.pacer.stop();
    this.holders.release();
  }

  /** The host's own template for a type from inside the tag, or else the one in its holder, or its shell. */
  templateFor(type: A2uiComponent): TemplateRef<unknown> | undefined {
    if (type === UNKNOWN_TYPE) return this.standIn('unknown');
    const own = this.overrides.find(type.name);
    if (own) return own;
    if (type.widget) return this.standIn(shellOf(type));
    return type.template && this.holders.template(type.template, type.name);
  }

  standIn(name: string): TemplateRef<unknown> {
    return this.holders.template(StandIns, name);
  }

  /** A widget, and a holder's template, which is trusted not to throw, need no boundary. */
  private isLight({ planned }: Node, type: A2uiComponent): boolean {
    return !!(type.template ?? type.widget) && !planned.wrapper && !this.overrides.find(type.name);
  }

  /** Creates a node's view. One that throws is reported and leaves an empty view in its place. */
  private createSafely(node: Node, shelf: Shelf, index: number): Part {
    try {
      const view = this.createView(node, shelf, index);
      if (!this.onServer || !isButtonInButton(view)) return view;
      shelf.remove(view);
    } catch (error) {
      node.reportThrown(error, 'it could not be created');
    }
    return shelf.stamp(this.standIn('nothing'), undefined, index);
  }

  private createView(node: Node, shelf: Shelf, index: number): Part {
    const { type, wrapper, weight } = node.planned;
    if (!type) return shelf.stamp(this.standIn('placeholder'), undefined, index);
    const template =
      this.isLight(node, type) || (type === UNKNOWN_TYPE && !wrapper) ? this.templateFor(type) : undefined;
    if (!template) return shelf.stamp(this.standIn(wrapper ?? 'boundary'), { node }, index);
    const view = shelf.stamp(template, createTemplateContext(node, type), index);
    if (weight) applyWeight(elementsOf(view)[0], weight);
    return view;
  }
}
