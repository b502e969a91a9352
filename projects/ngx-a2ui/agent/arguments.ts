import * as z from 'zod';

// Models quote numbers and booleans, leave numeric text unquoted, and send null for what they omit.
// The schema allows all of that, since an SDK checks a call against it before the tool sees it.
const text = z.union([z.string(), z.number()]);
const scalar = z.union([z.string(), z.number(), z.boolean()]);
const optionalText = z.union([...text.options, z.null()]).optional();

const option = z.union([z.object({ label: text, value: scalar.nullish() }), ...text.options]);

export const fieldSchema = z.object({
  id: text.describe('Unique in the form. The answer comes back under this key.'),
  label: text.describe('What the user sees. Plain text.'),
  type: z.enum([
    'text',
    'longtext',
    'email',
    'choice',
    'multichoice',
    'checkbox',
    'slider',
    'date',
    'datetime',
  ]),
  help: z.string().nullish().describe('A hint under the field. Plain text.'),
  required: z
    .union([z.boolean(), z.string(), z.null()])
    .optional()
    .describe('True if it must be answered. A required checkbox must be ticked.'),
  options: z.array(option).nullish().describe('For choice and multichoice, which need at least one.'),
  pattern: z
    .string()
    .nullish()
    .describe('For text, longtext and email: a JavaScript regular expression. Use ^ and $ to match it all.'),
  min_length: optionalText.describe(
    'For text, longtext and email: the fewest characters. For multichoice: the fewest selections.',
  ),
  default: z
    .union([...scalar.options, z.array(text), z.null()])
    .optional()
    .describe(
      "The first value: text, true or false, a number, an ISO date, an option's value or a list of them.",
    ),
  min: optionalText.describe(
    'For slider: the lowest number (0 if omitted). For date and datetime: the earliest, as 2030-01-31 or 2030-01-31T09:00.',
  ),
  max: optionalText.describe(
    'For slider: the highest number (100 if omitted). For date and datetime: the latest.',
  ),
});

/** The arguments of `renderA2uiSurface`, as a Zod schema. */
export const renderA2uiSurfaceSchema = z.object({
  title: z.string().nullish().describe('The heading. Plain text.'),
  intro: z.string().nullish().describe('A sentence or two under the heading. May be Markdown.'),
  fields: z.array(fieldSchema).describe('The questions, in order.'),
  submit_label: z.string().nullish().describe('The text of the button. "Submit" if omitted.'),
  summary_items: z
    .array(z.object({ label: text, value: scalar.nullish() }))
    .nullish()
    .describe('Read-only facts to show in the header, such as an order number. Plain text.'),
  surface_id: z.string().nullish().describe('Give each form in a conversation its own id.'),
});

/** What a model passes to `renderA2uiSurface`. */
export type RenderA2uiSurfaceArgs = z.infer<typeof renderA2uiSurfaceSchema>;
export type FieldArgs = z.infer<typeof fieldSchema>;
