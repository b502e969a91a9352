import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { A2uiNode } from 'ngx-a2ui';

/** The id of what describes a control: its errors, or else its warnings and hints. */
export function describerOf(node: A2uiNode, errors: readonly string[]): string | null {
  if (errors.length > 0) return `${node.domId}-errors`;
  return node.notices().length > 0 ? `${node.domId}-notices` : null;
}

/** Shows and announces a control's warnings and hints, which give way to its errors. */
@Component({
  selector: 'a2ui-mat-notices',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { 'aria-live': 'polite', '[id]': 'node().domId + "-notices"' },
  template: `
    @for (notice of node().errors().length ? [] : node().notices(); track $index) {
      <div
        class="a2ui-notice"
        [attr.aria-live]="node().announces() ? null : 'off'"
        [attr.data-severity]="notice.severity"
        [textContent]="notice.message"
      ></div>
    }
  `,
})
export class A2uiMatNotices {
  readonly node = input.required<A2uiNode>();
}
