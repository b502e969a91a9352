import { formatPointer, type PathRef } from 'ngx-a2ui/protocol';
import { isRecord, quote, toText } from 'ngx-a2ui/protocol/internal';
import * as z from 'zod';
import {
  fieldSchema,
  renderA2uiSurfaceSchema,
  type FieldArgs,
  type RenderA2uiSurfaceArgs,
} from './arguments';
import { choiceField } from './choice-field';
import { dateField } from './date-field';
import { readFlag, trimmed, type Field, type FieldRequest } from './field';
import { checkboxField, sliderField, textField } from './simple-fields';

export interface FormField extends Field {
  readonly id: string;
  readonly help: string;
  readonly answer: PathRef;
}

export type Form = Omit<RenderA2uiSurfaceArgs, 'fields'> & { readonly fields: readonly FormField[] };

const BUILDERS: Record<FieldArgs['type'], (request: FieldRequest) => Field> = {
  text: textField,
  longtext: textField,
  email: textField,
  choice: choiceField,
  multichoice: choiceField,
  checkbox: checkboxField,
  slider: sliderField,
  date: dateField,
  datetime: dateField,
};

/** No data model takes these as a step of a path. */
const UNUSABLE_IDS = ['', '__proto__', 'constructor', 'prototype'];

// Fields are parsed one by one, so that a malformed one does not hide the mistakes in the others.
const outlineSchema = renderA2uiSurfaceSchema.extend({ fields: z.array(z.unknown()) });

function describeIssue(issue: z.core.$ZodIssue): string {
  // For a union, Zod says only "Invalid input".
  const reasons = issue.code === 'invalid_union' ? issue.errors.flat().map(describeIssue) : [issue.message];
  const reason = reasons.join('; or ').replaceAll('Invalid input: ', '');
  return issue.path.length ? `${z.core.toDotPath(issue.path)}: ${reason}` : reason;
}

function buildField(args: FieldArgs, componentId: string, report: FieldRequest['report']): FormField {
  const id = toText(args.id);
  const label = trimmed(args.label);
  const help = trimmed(args.help);
  if (UNUSABLE_IDS.includes(id)) report(`id cannot be ${quote(id)}. Choose another.`);
  if (!label) report('label is empty.');
  const value = { path: formatPointer(['form', id]) };
  const props = { label, value, ...(help && { accessibility: { description: help } }) };
  const required = readFlag({ args, report }, 'required');
  return { id, help, answer: value, ...BUILDERS[args.type]({ args, componentId, required, props, report }) };
}

/** Reads a model's arguments, or throws one error that lists all that is wrong with them. */
export function readForm(args: unknown): Form {
  const outline = outlineSchema.safeParse(args);
  const problems = outline.error?.issues.map(describeIssue) ?? [];
  const given: unknown[] = isRecord(args) && Array.isArray(args['fields']) ? args['fields'] : [];
  const ids = new Set<string>();
  const fields = given.flatMap((field, index) => {
    const id = toText(isRecord(field) ? field['id'] : undefined);
    const report = (problem: string): void =>
      void problems.push(`fields[${index}]${id && ` (${quote(id)})`}: ${problem}`);
    if (id && ids.has(id)) report('duplicate id. Each field needs its own.');
    ids.add(id);
    const parsed = fieldSchema.safeParse(field);
    parsed.error?.issues.map(describeIssue).forEach(report);
    // Component ids come from positions, so no field id can collide with one.
    return parsed.success ? buildField(parsed.data, `field-${index}`, report) : [];
  });
  if (outline.success && problems.length === 0) return { ...outline.data, fields };
  throw new Error(['The form was not shown. Fix these arguments and call again:', ...problems].join('\n- '));
}
