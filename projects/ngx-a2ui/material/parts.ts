import { ChangeDetectionStrategy, Component } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatCard } from '@angular/material/card';
import { MatDivider } from '@angular/material/divider';
import { A2uiComponentTemplate, A2uiOutlet } from 'ngx-a2ui';
import { basicComponents } from 'ngx-a2ui/protocol';
import { A2uiMatNotices, describerOf } from './fields/notices';

/** Holds the templates of Card, Divider and Button. A refused button stays focusable, so that a press can say why. */
@Component({
  selector: 'a2ui-mat-parts',
  imports: [A2uiComponentTemplate, A2uiMatNotices, A2uiOutlet, MatButton, MatCard, MatDivider],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <ng-template [a2uiComponent]="schemas.Card" let-props>
      <mat-card class="a2ui-mat-card" appearance="outlined">
        <ng-container [a2uiOutlet]="props.child()" />
      </mat-card>
    </ng-template>

    <ng-template [a2uiComponent]="schemas.Divider" let-props>
      <mat-divider class="a2ui-mat-divider" [vertical]="props.axis() === 'vertical'" />
    </ng-template>

    <ng-template [a2uiComponent]="schemas.Button" let-props let-node="node">
      @let errors = node.errors();
      <button
        class="a2ui-mat-button"
        type="button"
        disabledInteractive
        [matButton]="appearances[props.variant()]"
        [id]="node.domId"
        [disabled]="node.disabled() || node.busy()"
        [aria-disabled]="node.invalid() || node.disabled() || node.busy()"
        [attr.aria-describedby]="describerOf(node, errors)"
        (click)="props.action()"
      >
        <ng-container [a2uiOutlet]="props.child()" />
      </button>
      @if (errors.length) {
        <div
          class="a2ui-mat-errors"
          [attr.role]="node.announces() ? 'alert' : null"
          [id]="node.domId + '-errors'"
          [textContent]="node.errors().join('\\n')"
        ></div>
      } @else if (node.notices().length) {
        <a2ui-mat-notices [node]="node" />
      }
    </ng-template>
  `,
})
export class A2uiMatParts {
  protected readonly describerOf = describerOf;
  protected readonly schemas = basicComponents;
  protected readonly appearances = { default: 'outlined', primary: 'filled', borderless: 'text' } as const;
}
