import { Dialog } from '@angular/cdk/dialog';
import { OverlayContainer } from '@angular/cdk/overlay';
import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  inject,
  Injector,
  input,
  signal,
  type TemplateRef,
  viewChild,
  ViewContainerRef,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatDialog, MatDialogActions, MatDialogContent, type MatDialogRef } from '@angular/material/dialog';
import { type A2uiChild, type A2uiComponentHooks, A2uiModalTrigger, A2uiNode, A2uiOutlet } from 'ngx-a2ui';
import { LOCAL_OVERLAYS } from './local-overlays';

/** A `MatDialog` and what opens it. */
@Component({
  selector: 'a2ui-mat-modal',
  imports: [A2uiModalTrigger, A2uiOutlet, MatButton, MatDialogActions, MatDialogContent],
  // The dialog services use the overlay container of the injector that made them.
  viewProviders: [LOCAL_OVERLAYS, Dialog, MatDialog],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { '(focusout)': 'yieldTo($event)' },
  template: `
    <div class="a2ui-focusable" (a2uiModalTrigger)="open()"><ng-container [a2uiOutlet]="trigger()" /></div>
    <ng-template #body>
      <span hidden [id]="node.domId + '-name'">{{ node.ariaLabel() ?? name() }}</span>
      <span hidden [id]="node.domId + '-description'">{{ node.ariaDescription() }}</span>
      <mat-dialog-content class="a2ui-focusable" tabindex="0"
        ><ng-container [a2uiOutlet]="content()"
      /></mat-dialog-content>
      <mat-dialog-actions align="end">
        <button matButton type="button" (click)="ref?.close()">{{ node.labels.close }}</button>
      </mat-dialog-actions>
    </ng-template>
  `,
})
export class A2uiMatModal implements A2uiComponentHooks {
  readonly trigger = input<A2uiChild>();
  readonly content = input<A2uiChild>();

  protected readonly node = inject(A2uiNode);
  protected readonly name = signal(this.node.labels.dialog);
  protected ref: MatDialogRef<unknown> | undefined;

  private readonly dialogs = inject(MatDialog);
  private readonly overlays = inject(OverlayContainer);
  private readonly injector = inject(Injector);
  private readonly opener = viewChild.required(A2uiModalTrigger);
  private readonly body = viewChild.required<TemplateRef<unknown>>('body');
  private readonly place = viewChild.required('body', { read: ViewContainerRef });

  reveal(child: A2uiChild): void {
    if (child === this.content()) this.open();
  }

  protected open(): void {
    if (this.ref) return;
    this.ref = this.dialogs.open(this.body(), {
      viewContainerRef: this.place(),
      panelClass: 'a2ui-mat-dialog',
      width: '520px',
      ariaModal: true,
      ariaLabelledBy: `${this.node.domId}-name`,
      ariaDescribedBy: `${this.node.domId}-description`,
      // The one setting that leaves the focus alone once it is inside, as on a revealed field.
      autoFocus: 'dialog',
      restoreFocus: this.opener().control(),
    });
    this.ref.beforeClosed().subscribe(() => (this.ref = undefined));
    afterNextRender(() => this.enter(this.overlays.getContainerElement()), { injector: this.injector });
  }

  /** A refused press in the dialog may focus a field behind it, which the user then has to see. */
  protected yieldTo({ relatedTarget }: FocusEvent): void {
    const dialog = this.ref && this.overlays.getContainerElement();
    const next = relatedTarget as Element | null;
    if (dialog && !dialog.contains(next) && dialog.closest('a2ui-frame')?.contains(next)) this.ref?.close();
  }

  private enter(dialog: HTMLElement): void {
    this.name.set(this.opener().nameOf(dialog));
    dialog.querySelector<HTMLElement>('mat-dialog-content :is(input, textarea):enabled')?.focus();
  }
}
