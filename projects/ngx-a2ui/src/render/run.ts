import {
  ChangeDetectionStrategy,
  Component,
  Directive,
  type EmbeddedViewRef,
  inject,
  Input,
  ViewContainerRef,
} from '@angular/core';
import type { Part } from './part';
import type { Shelf } from './shelf';

/** How many children a run has. A list of up to this many needs none. */
export const RUN_SIZE = 16;

/** A few consecutive children of a long list, which the browser can skip together while they are out of sight. */
export class Run {
  private start: number | undefined;
  private size: number | undefined;

  constructor(
    readonly part: Part,
    private readonly element: HTMLElement,
    readonly shelf: Shelf,
  ) {}

  /** Tells the styles how many children it has, and how many come before it if they need that. */
  place(start: number | undefined): void {
    const size = this.shelf.parts.length;
    if (start !== this.start) this.element.style.setProperty('--a2ui-run-start', `${(this.start = start)}`);
    if (size !== this.size) this.element.style.setProperty('--a2ui-run-size', `${(this.size = size)}`);
  }
}

/** Hands the view container at its place to an owner. A query would do that too, and add to every bundle. */
@Directive({ selector: '[a2uiAnchor]' })
export class Anchor {
  private readonly container = inject(ViewContainerRef);

  @Input({ required: true }) set a2uiAnchor(owner: { container: ViewContainerRef }) {
    owner.container = this.container;
  }
}

/** Embedded views refresh with the view they sit in, so without this boundary one changed cell would refresh every row. */
@Component({
  selector: 'a2ui-run',
  imports: [Anchor],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `<ng-container [a2uiAnchor]="this" />`,
})
class RunView {
  container!: ViewContainerRef;
}

/** Makes an OnPush boundary for a run of views. One that is put into its `container` has to be refreshed by hand. */
export function createRunView(
  parent: ViewContainerRef,
  index?: number,
): { view: Part; element: HTMLElement; container: ViewContainerRef } {
  const { hostView, location, instance } = parent.createComponent(RunView, { index });
  hostView.detectChanges();
  const view = hostView as EmbeddedViewRef<unknown>;
  return { view, element: location.nativeElement, container: instance.container };
}
