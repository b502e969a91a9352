import { ChangeDetectionStrategy, Component } from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';
import { A2uiSurface } from 'ngx-a2ui';

@Component({
  selector: 'div[id=app]',
  imports: [A2uiSurface],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: '<a2ui-surface [messages]="text" />',
})
class Page {
  protected readonly text = location.hash;
}

void bootstrapApplication(Page);
