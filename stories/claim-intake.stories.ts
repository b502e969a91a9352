import { Directive, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { Meta, StoryObj } from '@storybook/angular-vite';
import { ClaimIntake } from '../projects/playground/src/app/claim/claim-intake';
import { Conversation } from '../projects/playground/src/app/claim/conversation';
import { logAction, logProblem } from './support/log';

@Directive({ selector: '[storyLog]' })
class LogConversation {
  constructor() {
    const { actions, problems } = inject(Conversation).store;
    actions.pipe(takeUntilDestroyed()).subscribe(logAction);
    problems.pipe(takeUntilDestroyed()).subscribe(logProblem);
  }
}

export default {
  title: 'Showcase/Claim intake',
  parameters: { controls: { disable: true } },
  render: () => ({
    moduleMetadata: { imports: [ClaimIntake, LogConversation] },
    template: '<pg-claim-intake storyLog />',
  }),
} satisfies Meta;

export const Default: StoryObj = { name: 'Claim intake' };
