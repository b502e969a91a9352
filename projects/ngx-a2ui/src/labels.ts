/** The words that the library itself shows or announces. Translate them with `provideA2ui({labels})`. */
export interface A2uiLabels {
  /** The message of a failing check that has none of its own. */
  invalid: string;
  /** Announced while a surface has nothing to show yet. */
  loading: string;
}

export const DEFAULT_LABELS: A2uiLabels = {
  invalid: 'Enter a valid value.',
  loading: 'Loading',
};
