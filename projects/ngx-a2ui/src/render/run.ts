import {
  ChangeDetectionStrategy,
  Component,
  type OnDestroy,
  signal,
  viewChild,
  ViewContainerRef,
} from '@angular/core';
import { pulse } from '../data/cell';
import { Shelf } from './shelf';

/**
 * A few consecutive children of a long list. Embedded views refresh with the view they sit in, so without this
 * OnPush boundary one changed cell would refresh every row.
 */
@Component({
  selector: 'a2ui-run',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { '[style.--a2ui-run-size]': 'size()', '[style.--a2ui-run-start]': 'start()' },
  template: `<ng-container #children />{{ track() }}`,
})
export class Run implements OnDestroy {
  private readonly children = viewChild.required('children', { read: ViewContainerRef });
  protected readonly size = signal(0);
  protected readonly start = signal(0);
  private readonly revision = signal(0);
  private ownShelf: Shelf | undefined;

  get shelf(): Shelf {
    return (this.ownShelf ??= new Shelf(this.children(), true));
  }

  ngOnDestroy(): void {
    this.ownShelf?.release();
  }

  /** Tells the styles how many children come before it, and how many it has. */
  place(start: number, size: number): void {
    this.start.set(start);
    this.size.set(size);
  }

  /** Has the views refreshed. Inserting one does not do that by itself. */
  refresh(): void {
    pulse(this.revision);
  }

  protected track(): string {
    this.revision();
    return '';
  }
}
