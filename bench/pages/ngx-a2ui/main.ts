import { ChangeDetectionStrategy, Component } from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';
import { A2uiSurface } from 'ngx-a2ui';
import type { A2uiMessage } from 'ngx-a2ui/protocol';
import { Subject } from 'rxjs';

const stream = new Subject<A2uiMessage[]>();

@Component({
  selector: 'div[id=app]',
  imports: [A2uiSurface],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: '<a2ui-surface [stream]="stream" />',
})
class Page {
  protected readonly stream = stream;
}

void bootstrapApplication(Page).then((app) => {
  const bench = {
    ready: app.whenStable(),
    push: (messages: A2uiMessage[]) => stream.next(messages),
    flush: () => app.tick(),
  };
  Object.assign(window, { bench });
});
