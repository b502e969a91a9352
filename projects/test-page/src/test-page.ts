import { ApplicationRef, ChangeDetectionStrategy, Component, inject, signal, viewChild } from '@angular/core';
import { A2uiSurface } from 'ngx-a2ui';
import type { A2uiActionMessage, A2uiMessage, A2uiProblem } from 'ngx-a2ui/protocol';
import { ReplaySubject } from 'rxjs';

type Chunk = string | A2uiMessage | readonly A2uiMessage[];

/** The tag's inputs that a test can set. Giving `messages` takes the stream away. */
export interface TagInputs {
  messages?: readonly A2uiMessage[];
  surfaceId?: string;
  disabled?: boolean;
}

/** One tag and nothing else. Browser tests drive it as `window.testPage`. */
@Component({
  selector: 'test-page',
  imports: [A2uiSurface],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @if (shown()) {
      <a2ui-surface
        [stream]="inputs().messages ? null : stream()"
        [messages]="inputs().messages"
        [surfaceId]="inputs().surfaceId"
        [disabled]="inputs().disabled ?? false"
        (action)="actions.push($event)"
        (problem)="problems.push($event)"
      />
    }
  `,
})
export class TestPage {
  readonly actions: A2uiActionMessage[] = [];
  readonly problems: A2uiProblem[] = [];
  readonly tag = viewChild(A2uiSurface);

  protected readonly shown = signal(true);
  protected readonly inputs = signal<TagInputs>({});
  protected readonly stream = signal(new ReplaySubject<Chunk>());
  private readonly app = inject(ApplicationRef);

  /** Whether anything still listens to the stream. */
  get subscribed(): boolean {
    return this.stream().observed;
  }

  send(chunk: Chunk): void {
    this.stream().next(chunk);
  }

  end(): void {
    this.stream().complete();
  }

  fail(message: string): void {
    this.stream().error(new Error(message));
  }

  set(inputs: TagInputs): void {
    this.inputs.update((current) => ({ ...current, ...inputs }));
  }

  /** Gives the tag a new stream, and forgets the actions and problems so far. */
  restart(): void {
    this.actions.length = this.problems.length = 0;
    this.stream.set(new ReplaySubject());
  }

  remove(): void {
    this.shown.set(false);
  }

  stable(): Promise<void> {
    return this.app.whenStable();
  }
}
