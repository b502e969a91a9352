import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';
import { A2uiBareSurface, defineCatalog, defineComponent, prop, provideA2ui } from 'ngx-a2ui';

@Component({
  selector: 'app-note',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: '{{ text() }}',
})
class Note {
  readonly text = input('');
}

@Component({
  selector: 'div[id=app]',
  imports: [A2uiBareSurface],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: '<a2ui-surface [messages]="text" />',
})
class Page {
  protected readonly text = location.hash;
}

const note = defineComponent({
  name: 'Note',
  description: 'A note.',
  props: { text: prop.string() },
  component: Note,
});
void bootstrapApplication(Page, {
  providers: [provideA2ui({ catalogs: [defineCatalog({ id: 'notes', components: [note] })] })],
});
