import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { basicComponents } from 'ngx-a2ui/protocol';
import { A2uiComponentTemplate } from '../../catalog/component-template';
import { A2uiTextWriter } from './text-writer';

/** Holds the template of Text. */
@Component({
  selector: 'a2ui-text',
  imports: [A2uiComponentTemplate, A2uiTextWriter],
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  styleUrl: './text.css',
  template: `
    <ng-template [a2uiComponent]="schema" let-props let-node="node">
      <div class="a2ui-text" [node]="node" [variant]="props.variant()" [a2uiText]="props.text()"></div>
    </ng-template>
  `,
})
export class A2uiText {
  protected readonly schema = basicComponents.Text;
}
