import {
  type AfterViewChecked,
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
  viewChild,
} from '@angular/core';
import { MatCalendarHeader } from '@angular/material/datepicker';

/** Material's calendar header, with the month that a button shows added to its name, as voice control needs. */
@Component({
  selector: 'a2ui-mat-calendar-header',
  imports: [MatCalendarHeader],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: '<mat-calendar-header />',
})
export class A2uiMatCalendarHeader implements AfterViewChecked {
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly header = viewChild.required(MatCalendarHeader);

  ngAfterViewChecked(): void {
    const { periodButtonText, periodButtonLabel } = this.header();
    const button = this.host.querySelector('.mat-calendar-period-button');
    button?.setAttribute('aria-label', `${periodButtonText}, ${periodButtonLabel}`);
  }
}
