import { ChangeDetectionStrategy, Component } from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';

@Component({
  selector: 'div[id=app]',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: '{{ text }}',
})
class Page {
  protected readonly text = location.hash;
}

void bootstrapApplication(Page);
