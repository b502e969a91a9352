import {
  BASIC_CATALOG_ID,
  createSurface,
  updateComponents,
  updateDataModel,
  type CreateSurfaceMessage,
  type UpdateComponentsMessage,
  type UpdateDataModelMessage,
} from 'ngx-a2ui/protocol';
import { validateA2uiMessages } from 'ngx-a2ui/validate';
import * as z from 'zod';
import { renderA2uiSurfaceSchema } from './arguments';
import { trimmed } from './field';
import { layOut } from './layout';
import { readForm } from './read-form';

/** A form, as the messages to send to a renderer. */
export interface RenderedA2uiSurface {
  surfaceId: string;
  catalogId: string;
  messages: [CreateSurfaceMessage, UpdateComponentsMessage, UpdateDataModelMessage];
}

/**
 * Turns a model's list of fields into a validated A2UI form. Bad arguments throw one error that lists them
 * by field, written for the model to read.
 *
 * ```ts
 * renderA2uiSurface({ title: 'Contact', fields: [{ id: 'email', label: 'Email', type: 'email' }] });
 * ```
 */
export function renderA2uiSurface(args: unknown): RenderedA2uiSurface {
  const form = readForm(args);
  const surfaceId = trimmed(form.surface_id) || 'a2ui-agent-surface';
  const values = Object.fromEntries(form.fields.map(({ id, initial }) => [id, initial]));
  const messages: RenderedA2uiSurface['messages'] = [
    createSurface(surfaceId),
    updateComponents(surfaceId, layOut(form)),
    updateDataModel(surfaceId, '/', { form: values }),
  ];
  const problems = validateA2uiMessages(messages).map(({ message }) => message);
  if (problems.length > 0) throw new Error(['The form is not valid A2UI:', ...problems].join('\n- '));
  return { surfaceId, catalogId: BASIC_CATALOG_ID, messages };
}

/** Keeps to what is most portable between model APIs: no `$schema`, and `anyOf` in place of a list of types. */
function toJsonSchema(): { type: 'object'; [keyword: string]: unknown } {
  const schema = z.toJSONSchema(renderA2uiSurfaceSchema, { io: 'input' });
  return JSON.parse(JSON.stringify({ ...schema, $schema: undefined }), (_key, node) => {
    if (!Array.isArray(node?.type)) return node;
    const { type: types, ...rest } = node;
    return { ...rest, anyOf: types.map((type: string) => ({ type })) };
  });
}

/** What a model needs to know to call `renderA2uiSurface`, with its input as a Zod schema and as JSON Schema. */
export const renderA2uiSurfaceTool = {
  name: 'render_a2ui_surface',
  description: [
    'Shows the user a form. Use it to collect several answers at once, or ones with a fixed set of options or a format.',
    'Prefill what you already know with "default", and mark as required only what you cannot go on without.',
    'The result is the form, not the answers: do not repeat its questions, and wait for the user.',
    'The answers arrive later as the action "submit_a2ui_form", whose context is keyed by field id: a boolean for a',
    "checkbox, a number for a slider, the option's value for a choice (absent if none was chosen), a list of values",
    'for a multichoice, and text for the rest (ISO 8601 for dates; empty if unanswered).',
    'If the call fails, fix every argument that the error lists and call again.',
  ].join(' '),
  inputSchema: renderA2uiSurfaceSchema,
  jsonSchema: toJsonSchema(),
} as const;
