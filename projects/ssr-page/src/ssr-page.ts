import { ChangeDetectionStrategy, Component, inject, PendingTasks, signal } from '@angular/core';
import { FormControl, ReactiveFormsModule } from '@angular/forms';
import { A2uiComponentTemplate, type A2uiStream, A2uiSurface } from 'ngx-a2ui';
import { A2uiSurfaceControl } from 'ngx-a2ui/forms';
import { finalize, ReplaySubject } from 'rxjs';
import { quote } from './catalog';
import { LOG, SCENARIO } from './scenario';

/** Shows the tags that a scenario asks for. */
@Component({
  selector: 'ssr-page',
  imports: [A2uiComponentTemplate, A2uiSurface, A2uiSurfaceControl, ReactiveFormsModule],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { '(document:agent-reply)': 'later.set($any($event).detail)' },
  template: `
    @for (messages of scenario.tags; track $index) {
      <a2ui-surface
        [messages]="arrived() ? [...messages, ...later()] : null"
        (action)="log.actions.push($event.action)"
        (problem)="log.problems.push($event)"
      >
        <ng-template [a2uiComponent]="quote" let-props
          ><q>{{ props.text() }}</q></ng-template
        >
      </a2ui-surface>
    }
    @if (scenario.form; as form) {
      <a2ui-surface [messages]="form.messages" [formControl]="control" />
      <output
        >{{ control.status }} {{ control.dirty ? 'dirty' : 'pristine' }} {{ control.value?.name }}</output
      >
    }
    @if (scenario.deferred) {
      @defer (hydrate on interaction) {
        <a2ui-surface
          [messages]="[...scenario.deferred, ...later()]"
          (action)="log.actions.push($event.action)"
        />
      }
    }
    @if (scenario.open; as open) {
      <a2ui-surface
        [stream]="open.kind === 'agent' ? null : stream"
        [agent]="open.kind === 'agent' ? agent : null"
      />
    }
  `,
})
export class SsrPage {
  protected readonly scenario = inject(SCENARIO);
  protected readonly log = inject(LOG);
  protected readonly arrived = signal(!this.scenario.late);
  /** Messages that a test sends after hydration. */
  protected readonly later = signal<object[]>([]);
  protected readonly quote = quote;
  protected readonly control = new FormControl<{ name?: string } | null>(this.scenario.form?.value ?? null);
  protected readonly stream = this.openStream();
  protected readonly agent = {
    stream: this.stream,
    send: (message: object): Promise<void> => {
      this.log.sent.push(...Object.keys(message).filter((key) => key !== 'version'));
      return new Promise(() => undefined);
    },
    cancel: (): void => undefined,
  };

  constructor() {
    if (this.arrived()) return;
    inject(PendingTasks).run(() =>
      new Promise((resolve) => setTimeout(resolve, 50)).then(() => this.arrived.set(true)),
    );
  }

  private openStream(): A2uiStream {
    const { kind, messages = [] } = this.scenario.open ?? {};
    const release = (): void => void (this.log.released = true);
    if (kind !== 'iterable') {
      const subject = new ReplaySubject<object>();
      subject.next(messages);
      return subject.pipe(finalize(release));
    }
    const chunks = [messages];
    let timer: ReturnType<typeof setTimeout>;
    const iterator: AsyncIterator<object> = {
      // A timer, because that is what Zone.js would wait for.
      next: () =>
        new Promise((resolve) => {
          const value = chunks.pop();
          if (value) resolve({ value });
          else timer = setTimeout(() => resolve({ value: [] }), 3_600_000);
        }),
      return: async () => {
        clearTimeout(timer);
        release();
        return { done: true, value: undefined };
      },
    };
    return { [Symbol.asyncIterator]: () => iterator };
  }
}
