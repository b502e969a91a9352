import type { A2uiActionMessage, A2uiProblem } from 'ngx-a2ui';
import { action } from 'storybook/actions';

/** Shows an action in the Actions panel, under its own name. */
export const logAction = (message: A2uiActionMessage): void => action(message.action.name)(message);

/** Shows a problem in the Actions panel. */
export const logProblem = (problem: A2uiProblem): void => action('problem')(problem);
