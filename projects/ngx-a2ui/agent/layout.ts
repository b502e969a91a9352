import { component, type ComponentDefinition } from 'ngx-a2ui/protocol';
import { all } from './conditions';
import { trimmed } from './field';
import { literal } from './literal';
import type { Form, FormField } from './read-form';

/** A component followed by its descendants, which is the order that streams best. */
type Tree = readonly ComponentDefinition[];

function group(id: string, type: 'Row' | 'Column', trees: readonly Tree[]): Tree {
  const children = trees.flatMap((tree) => tree[0]?.id ?? []);
  return children.length ? [component(id, type, { children }), ...trees.flat()] : [];
}

function card(id: string, content: Tree): Tree {
  return content.length ? [component(id, 'Card', { child: content[0].id }), ...content] : [];
}

function text(id: string, content: string, variant: 'h2' | 'caption' | 'body'): Tree {
  return content ? [component(id, 'Text', { text: content, variant })] : [];
}

function summary({ summary_items: items }: Form): Tree {
  const chips = (items ?? []).map(({ label, value }, index) =>
    card(
      `summary-${index}`,
      group(`summary-${index}-row`, 'Row', [
        text(`summary-${index}-label`, literal(trimmed(label)), 'caption'),
        text(`summary-${index}-value`, literal(trimmed(value)), 'body'),
      ]),
    ),
  );
  return group('summary', 'Row', chips);
}

function question({ input, rules, help }: FormField): Tree {
  const checked = [rules.length ? { ...input, checks: rules } : input];
  if (!help) return checked;
  return group(`${input.id}-group`, 'Column', [checked, text(`${input.id}-help`, literal(help), 'caption')]);
}

function submitButton({ fields, submit_label: label }: Form): Tree {
  // In the official core, only a Button's own checks block it.
  const conditions = fields.flatMap(({ rules }) => rules.map(({ condition }) => condition));
  const context = Object.fromEntries(fields.map(({ id, answer }) => [id, answer]));
  return [
    component('submit', 'Button', {
      child: 'submit-label',
      variant: 'primary',
      action: { event: { name: 'submit_a2ui_form', context } },
      ...(conditions.length > 0 && {
        checks: [{ condition: all(conditions), message: 'Some answers are missing or need a change.' }],
      }),
    }),
    ...text('submit-label', literal(trimmed(label) || 'Submit'), 'body'),
  ];
}

/** The components of a form: a card with a header, the fields and a button. */
export function layOut(form: Form): Tree {
  return card(
    'root',
    group('form', 'Column', [
      text('title', literal(trimmed(form.title)), 'h2'),
      text('intro', trimmed(form.intro), 'body'),
      summary(form),
      ...form.fields.map(question),
      submitButton(form),
    ]),
  );
}
