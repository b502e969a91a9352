import { component } from 'ngx-a2ui/protocol';
import { quote, toText } from 'ngx-a2ui/protocol/internal';
import { call, hasItems, not, or, type Rule } from './conditions';
import { readMinLength, REQUIRED, trimmed, type Field, type FieldRequest } from './field';

interface Option {
  label: string;
  value: string;
}

/** With more options than this, the user gets a search box. */
const MANY = 16;

function readOptions({ args, report }: FieldRequest): Option[] {
  const seen = new Set<string>();
  if (!args.options?.length) report(`a ${args.type} needs at least one entry in options.`);
  return (args.options ?? []).map((option) => {
    const given = typeof option === 'object' ? option : { label: option, value: option };
    const value = toText(given.value ?? given.label);
    if (!value.trim()) report('an option has an empty value. Give it one, or leave it out.');
    else if (seen.has(value)) report(`two options have the value ${quote(value)}.`);
    seen.add(value);
    return { label: trimmed(given.label) || value, value };
  });
}

function findOption(options: readonly Option[], name: string): Option | undefined {
  const same = (text: string): boolean => text.trim().toLowerCase() === name.trim().toLowerCase();
  return (
    options.find(({ value }) => value === name) ??
    options.find(({ label }) => label === name) ??
    options.find(({ value, label }) => same(value) || same(label))
  );
}

/** The names in a default: a list, one name (which may hold a comma), a JSON list or a comma-separated one. */
function namesIn(given: unknown, options: readonly Option[]): string[] {
  if (Array.isArray(given)) return given.map(toText);
  const text = toText(given);
  if (findOption(options, text)) return [text];
  try {
    const parsed: unknown = JSON.parse(text);
    if (Array.isArray(parsed)) return parsed.map(toText);
  } catch {
    // It is not JSON, so commas are all that is left to try.
  }
  return text.split(',').map(trimmed);
}

function readDefault({ args, report }: FieldRequest, options: readonly Option[]): string[] {
  const chosen = new Set<string>();
  for (const name of options.length ? namesIn(args.default, options).filter(Boolean) : []) {
    const option = findOption(options, name);
    if (option) chosen.add(option.value);
    else report(`default ${quote(name)} is not one of the options.`);
  }
  if (args.type === 'choice' && chosen.size > 1)
    report('a choice takes one default. Use multichoice for more.');
  return [...chosen];
}

export function choiceField(request: FieldRequest): Field {
  const { args, componentId, props, required, report } = request;
  const { value } = props;
  const multiple = args.type === 'multichoice';
  const options = readOptions(request);
  const answered = call('required', { value });
  const rules: Rule[] = required ? [{ condition: answered, message: REQUIRED }] : [];
  // A bare string in the data shows as selected, but no function can make it the answer, so it must not pass.
  rules.push({
    condition: or(not(answered), hasItems(value, 1)),
    message: 'This prefilled answer cannot be sent. Change the selection.',
  });
  const min = multiple ? readMinLength(request) : 0;
  if (min > 1) {
    if (min > options.length) report(`min_length (${min}) is more than the number of options.`);
    rules.push({ condition: or(not(answered), hasItems(value, min)), message: `Choose at least ${min}.` });
  }
  return {
    input: component(componentId, 'ChoicePicker', {
      ...props,
      variant: multiple ? 'multipleSelection' : 'mutuallyExclusive',
      options,
      ...(options.length > MANY && { filterable: true }),
    }),
    rules,
    initial: readDefault(request, options),
    // A ChoicePicker holds a list even when it allows one choice.
    answer: multiple ? value : { path: `${value.path}/0` },
  };
}
