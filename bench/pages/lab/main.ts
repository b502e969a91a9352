// The page for the suites that time only this renderer. It hands the library to the scenarios in bench/lab.
import { ChangeDetectionStrategy, Component, input, signal } from '@angular/core';
import { FormControl, ReactiveFormsModule } from '@angular/forms';
import { bootstrapApplication } from '@angular/platform-browser';
import {
  type A2uiStore,
  type A2uiStream,
  A2uiSurface,
  basicCatalog,
  createA2uiStore,
  defineComponent,
  prop,
} from 'ngx-a2ui';
import { renderA2uiSurface } from 'ngx-a2ui/agent';
import { A2uiSurfaceControl } from 'ngx-a2ui/forms';
import { materialCatalog } from 'ngx-a2ui/material';
import { createA2uiMessageParser, resolveDynamic } from 'ngx-a2ui/protocol';
import { validateA2uiMessages } from 'ngx-a2ui/validate';

interface Tag {
  readonly store: A2uiStore;
  readonly stream?: A2uiStream;
  readonly surfaceId?: string;
  readonly control?: FormControl<unknown>;
}

@Component({
  selector: 'app-badge',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: '<b>{{ label() }}</b> {{ count() }}',
})
class Badge {
  readonly label = input('');
  readonly count = input<number>();
}

const tags = signal<readonly Tag[]>([]);

@Component({
  selector: 'div[id=app]',
  imports: [A2uiSurface, A2uiSurfaceControl, ReactiveFormsModule],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @for (tag of tags(); track tag) {
      @if (tag.control) {
        <a2ui-surface [store]="tag.store" [formControl]="tag.control" />
      } @else {
        <a2ui-surface [store]="tag.store" [surfaceId]="tag.surfaceId" [stream]="tag.stream" />
      }
    }
  `,
})
class Page {
  protected readonly tags = tags;
}

const badge = defineComponent({
  name: 'Badge',
  description: 'A label with a count.',
  props: { label: prop.string(), count: prop.number() },
  component: Badge,
});

void bootstrapApplication(Page).then((app) => {
  const lab = {
    app,
    tags,
    createA2uiMessageParser,
    createA2uiStore,
    customCatalog: basicCatalog.extend({ id: basicCatalog.id, components: [badge] }),
    FormControl,
    materialCatalog,
    renderA2uiSurface,
    resolveDynamic,
    validateA2uiMessages,
  };
  Object.assign(window, { lab });
});
