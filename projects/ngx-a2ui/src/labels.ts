/** The words that the library itself shows or announces. Translate them with `provideA2ui({labels})`. */
export interface A2uiLabels {
  /** The message of a failing check that has none of its own. */
  invalid: string;
  /** The message for a date or time before its input's `min`. `limit` is written in the surface's locale. */
  tooEarly: (limit: string) => string;
  /** The message for a date or time after its input's `max`. */
  tooLate: (limit: string) => string;
  /** Announced while a surface has nothing to show yet. */
  loading: string;
  /** Names a Modal's close button. */
  close: string;
  /** Names a Modal whose trigger has no text. */
  dialog: string;
  /** Names an input that has no label. */
  field: string;
  /** Announced after the label of a group of boxes of which one must be ticked. */
  required: string;
  /** Names a ChoicePicker's search box. */
  filter: string;
  /** Shown when a ChoicePicker's search finds nothing. */
  noMatches: string;
  /** Names an icon that is a button's only content. `name` is the agent's, such as `skipNext`, or `''` for a path. */
  icon: (name: string) => string;
  /** For the date and time pickers of `ngx-a2ui/material`. The calendar's default to the app's `MatDatepickerIntl`. */
  picker?: Partial<Record<PickerLabel, string>>;
}

type PickerLabel =
  | 'time'
  | 'openTimes'
  | `${'open' | 'close'}Calendar`
  | `${'prev' | 'next'}${'Month' | 'Year' | 'MultiYear'}`
  | `switchTo${'Month' | 'MultiYear'}View`;

export const DEFAULT_LABELS: A2uiLabels = {
  invalid: 'Enter a valid value.',
  tooEarly: (limit) => `Choose ${limit} or later.`,
  tooLate: (limit) => `Choose ${limit} or earlier.`,
  loading: 'Loading',
  close: 'Close',
  dialog: 'Dialog',
  field: 'Value',
  required: 'required',
  filter: 'Filter options',
  noMatches: 'No matching options',
  icon: (name) => name.replace(/(?<=[a-z])(?=[A-Z])|[-_]/g, ' ').toLowerCase() || 'icon',
};
