import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  input,
  linkedSignal,
  untracked,
  viewChild,
} from '@angular/core';
import type { StoryFn } from '@storybook/angular-vite';
import { type A2uiMessage, type A2uiProblem, type A2uiStream, A2uiSurface } from 'ngx-a2ui';
import { logAction, logProblem } from './log';

/** The tag as stories show it: actions and problems go to the Actions panel, and problems show below it too. */
@Component({
  selector: 'story-surface',
  imports: [A2uiSurface],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'story-stack' },
  template: `
    <a2ui-surface
      [messages]="messages()"
      [stream]="stream()"
      [disabled]="disabled()"
      (action)="logAction($event)"
      (problem)="report($event)"
    />
    @for (problem of problems(); track $index) {
      <p class="story-problem" dir="ltr">{{ problem.code }}: {{ problem.message }}</p>
    }
    @if (note()) {
      <p class="story-note" dir="ltr">{{ note() }}</p>
    }
  `,
})
export class StorySurface {
  readonly messages = input<readonly A2uiMessage[]>();
  readonly stream = input<A2uiStream>();
  readonly disabled = input<boolean>();
  /** Shows the messages of failing checks at once, as if the user had left each field. */
  readonly touched = input<boolean>();
  readonly note = input<string>();

  private readonly tag = viewChild.required(A2uiSurface);
  protected readonly logAction = logAction;
  protected readonly problems = linkedSignal<unknown, A2uiProblem[]>({
    source: () => [this.messages(), this.stream()],
    computation: () => [],
  });

  constructor() {
    afterRenderEffect(() => {
      const [surfaces, touched] = [this.tag().surfaces(), this.touched() ?? false];
      untracked(() => surfaces.forEach((surface) => surface.setTouched(touched)));
    });
  }

  protected report(problem: A2uiProblem): void {
    logProblem(problem);
    // The tag reports some problems while this view is being checked, when signals may not be written.
    queueMicrotask(() => this.problems.update((all) => [...all, problem]));
  }
}

/** What a story's `render` returns to show messages. */
export function showMessages(
  messages: readonly A2uiMessage[],
  { disabled = false, touched = false, note = '' } = {},
): ReturnType<StoryFn> {
  return {
    moduleMetadata: { imports: [StorySurface] },
    template: `<story-surface [messages]="messages" [disabled]="disabled" [touched]="touched" [note]="note" />`,
    props: { messages, disabled, touched, note },
  };
}
