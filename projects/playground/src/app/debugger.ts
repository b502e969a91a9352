import { ChangeDetectionStrategy, Component } from '@angular/core';
import { Inspector } from './inspector';
import { SourceBar } from './source/source-bar';
import { Stage } from './stage';
import { MessageList } from './stream/message-list';
import { SourceView } from './stream/source-view';

/** Lays out the stream, its surface and the inspector: three columns on a wide screen, one on a narrow one. */
@Component({
  selector: 'pg-debugger',
  imports: [Inspector, MessageList, SourceBar, SourceView, Stage],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <pg-source-bar />
    <pg-stage />
    <pg-message-list />
    <pg-source-view />
    <pg-inspector />
  `,
  styles: `
    :host {
      display: grid;
      grid-template: auto auto 180px 280px auto / minmax(0, 1fr);
      gap: 1px;
      background: var(--pg-line);
    }
    :host > * {
      background: var(--pg-panel);
    }
    @media (width >= 760px) {
      :host {
        grid-template:
          'bar stage' auto
          'list stage' minmax(0, 2fr)
          'text stage' minmax(0, 1fr)
          'text inspector' minmax(0, 3fr) / 320px minmax(0, 1fr);
        height: 100%;
      }
      pg-source-bar {
        grid-area: bar;
      }
      pg-stage {
        grid-area: stage;
      }
      pg-message-list {
        grid-area: list;
      }
      pg-source-view {
        grid-area: text;
      }
      pg-inspector {
        grid-area: inspector;
        overflow: auto;
      }
    }
    @media (width >= 1080px) {
      :host {
        grid-template:
          'bar stage inspector' auto
          'list stage inspector' minmax(0, 2fr)
          'text stage inspector' minmax(0, 3fr) / clamp(320px, 29vw, 560px) minmax(0, 1fr) clamp(
            300px,
            27vw,
            480px
          );
      }
    }
  `,
})
export class Debugger {}
