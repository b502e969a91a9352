import { ChangeDetectionStrategy, Component, inject, input, model } from '@angular/core';
import { MatCheckbox } from '@angular/material/checkbox';
import { A2uiNode } from 'ngx-a2ui';
import { A2uiMatChosen, A2uiMatControl, nameOf } from './control';
import { A2uiMatErrors } from './errors';
import { A2uiMatNotices } from './notices';

/** A Material check box. */
@Component({
  selector: 'a2ui-mat-check-box',
  imports: [A2uiMatChosen, A2uiMatControl, A2uiMatErrors, A2uiMatNotices, MatCheckbox],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <mat-checkbox
      [id]="node.domId"
      [a2uiMatControl]="node.errors()"
      [a2uiMatChosen]="value()"
      [disabled]="node.disabled()"
      [aria-label]="nameOf(node, label()) ?? ''"
      (change)="value.set($event.checked)"
    >
      <span [class.a2ui-mat-required]="node.required()">{{ label() }}</span>
    </mat-checkbox>
    <a2ui-mat-errors [messages]="node.errors()" />
    <a2ui-mat-notices [node]="node" />
  `,
})
export class A2uiMatCheckBox {
  readonly label = input('');
  readonly value = model(false);

  protected readonly node = inject(A2uiNode);
  protected readonly nameOf = nameOf;
}
