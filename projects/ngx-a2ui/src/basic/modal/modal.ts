import {
  ChangeDetectionStrategy,
  ChangeDetectorRef,
  Component,
  ElementRef,
  inject,
  input,
  signal,
  ViewEncapsulation,
} from '@angular/core';
import { mdiClose } from '@mdi/js';
import type { A2uiChild } from 'ngx-a2ui/protocol';
import { A2uiNode, type A2uiComponentHooks } from '../../render/node-api';
import { A2uiOutlet } from '../../render/outlet';
import { A2uiModalTrigger, nameDialog } from './modal-trigger';

/** A native dialog and what opens it. The content is rendered on first opening, and then kept. */
@Component({
  selector: 'a2ui-modal',
  imports: [A2uiModalTrigger, A2uiOutlet],
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  styleUrl: './modal.css',
  template: `
    <div #opener="a2uiModalTrigger" class="a2ui-focusable" (a2uiModalTrigger)="open()">
      <ng-container a2uiOutletDirect [a2uiOutlet]="trigger()" />
    </div>
    <!-- eslint-disable-next-line @angular-eslint/template/click-events-have-key-events, @angular-eslint/template/interactive-supports-focus -- Escape is the key for the backdrop. -->
    <dialog
      #dialog
      class="a2ui-dialog"
      [attr.aria-label]="node.ariaLabel() ?? name()"
      [attr.aria-description]="node.ariaDescription()"
      (mousedown)="pressed = $event.target"
      (click)="dismiss($event, dialog)"
      (close)="opener.control().focus()"
    >
      @if (opened()) {
        <div class="a2ui-dialog-body"><ng-container a2uiOutletDirect [a2uiOutlet]="content()" /></div>
        <button
          class="a2ui-close a2ui-focusable"
          type="button"
          [attr.aria-label]="node.labels.close"
          (click)="close(dialog)"
        >
          <svg aria-hidden="true" viewBox="0 0 24 24"><path [attr.d]="closeIcon" /></svg>
        </button>
      }
    </dialog>
  `,
})
export class A2uiModal implements A2uiComponentHooks {
  readonly trigger = input<A2uiChild>();
  readonly content = input<A2uiChild>();

  protected readonly node = inject(A2uiNode);
  protected readonly closeIcon = mdiClose;
  protected readonly opened = signal(false);
  protected readonly name = signal(this.node.labels.dialog);
  /** Where the press began: a text selection that only ends on the backdrop closes nothing. */
  protected pressed: EventTarget | null = null;

  // A view query would add Angular's support for queries to every bundle.
  private readonly elements = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement.children;
  private readonly view = inject(ChangeDetectorRef);

  reveal(child: A2uiChild): void {
    if (child === this.content()) this.open();
  }

  protected dismiss({ target }: Event, dialog: HTMLDialogElement): void {
    if (this.pressed === dialog && target === dialog) this.close(dialog);
  }

  protected close(dialog: HTMLDialogElement): void {
    if (typeof dialog.close === 'function') dialog.close();
    else dialog.open = false;
  }

  protected open(): void {
    const dialog = this.elements[1] as HTMLDialogElement;
    if (dialog.open) return;
    // The content must exist first, for the dialog to focus it and take its name from it.
    this.opened.set(true);
    this.view.detectChanges();
    this.name.set(nameDialog(dialog, this.elements[0], this.node));
    // jsdom, where apps run their unit tests, has the element without its methods.
    if (typeof dialog.showModal === 'function') dialog.showModal();
    else dialog.open = true;
  }
}
