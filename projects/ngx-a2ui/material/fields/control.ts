import { type AfterViewChecked, Directive, type DoCheck, ElementRef, inject, input } from '@angular/core';
import { MatCheckbox } from '@angular/material/checkbox';
import { MatChipOption } from '@angular/material/chips';
import { MatInput } from '@angular/material/input';
import { MatRadioButton } from '@angular/material/radio';
import { A2uiNode } from 'ngx-a2ui';
import { describerOf } from './notices';

/** A floating label is one line. On a phone, one with more characters than this would be cut short. */
const FLOATING_LABEL = 32;

/** Whether a label can go inside a form field. A longer one goes above it. */
export function floats(label: string): boolean {
  return label !== '' && label.length <= FLOATING_LABEL;
}

/** The `aria-label` of a control with this visible label. */
export function nameOf(node: A2uiNode, label: string): string | null {
  return node.ariaLabel() ?? (label ? null : node.labels.field);
}

/** Gives a Material control its node's state. The input's value is the messages that are shown. */
@Directive({
  selector: '[a2uiMatControl]',
  // A hook tracks no signal, so this binding is what has the view checked when the notices change.
  host: { '[class.a2ui-mat-noticed]': 'node.notices().length > 0' },
})
export class A2uiMatControl implements DoCheck, AfterViewChecked {
  readonly a2uiMatControl = input.required<readonly string[]>();

  protected readonly node = inject(A2uiNode);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly field = inject(MatInput, { self: true, optional: true });

  // Material works out an error state only for Angular's own form controls.
  ngDoCheck(): void {
    const invalid = this.a2uiMatControl().length > 0;
    if (!this.field || this.field.errorState === invalid) return;
    this.field.errorState = invalid;
    this.field.stateChanges.next();
  }

  // Not bindings: Material binds these too, and never calls an empty required field invalid. Its `required` is
  // the native one, which would stop the host's form from submitting.
  ngAfterViewChecked(): void {
    const { node, host } = this;
    const element = (host.localName === 'mat-checkbox' && host.querySelector('input')) || host;
    const invalid = this.a2uiMatControl().length > 0;
    const requirable = element.getAttribute('role') !== 'group' && element.getAttribute('type') !== 'range';
    const attributes = {
      'aria-invalid': invalid && 'true',
      'aria-describedby': describerOf(node, this.a2uiMatControl()),
      'aria-required': requirable && node.required() && 'true',
      'aria-description': node.ariaDescription(),
    };
    for (const [name, value] of Object.entries(attributes)) {
      if (!value) element.removeAttribute(name);
      else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
    }
  }
}

/** Keeps a box, radio button or chip equal to the model. A binding misses an edit that leaves the model as it was. */
@Directive({ selector: '[a2uiMatChosen]' })
export class A2uiMatChosen implements DoCheck {
  readonly a2uiMatChosen = input.required<boolean>();

  private readonly control =
    inject(MatCheckbox, { self: true, optional: true }) ??
    inject(MatRadioButton, { self: true, optional: true }) ??
    inject(MatChipOption, { self: true });

  ngDoCheck(): void {
    const [control, chosen] = [this.control, this.a2uiMatChosen()];
    if (control instanceof MatChipOption) control.selected = chosen;
    else control.checked = chosen;
  }
}
