import { component } from 'ngx-a2ui/protocol';
import { isUsablePattern, quote, toText } from 'ngx-a2ui/protocol/internal';
import { call, emptyOr, emptyOrMatches, hasText, type Rule } from './conditions';
import {
  checkRange,
  readFlag,
  readMinLength,
  readNumber,
  REQUIRED,
  type Field,
  type FieldRequest,
} from './field';

export function textField(request: FieldRequest): Field {
  const { args, componentId, props, required, report } = request;
  const { value } = props;
  const min = readMinLength(request);
  const rules: Rule[] = required ? [{ condition: hasText(value), message: REQUIRED }] : [];
  if (args.type === 'email') {
    rules.push({
      condition: emptyOr(value, call('email', { value })),
      message: 'Enter a valid email address.',
    });
  }
  if (min > 1) {
    const message = `Enter at least ${min} characters.`;
    rules.push({ condition: emptyOr(value, call('length', { value, min })), message });
  }
  if (args.pattern) {
    if (!isUsablePattern(args.pattern)) {
      report(
        `pattern ${quote(args.pattern)} is not a valid JavaScript regular expression, or is too complex.`,
      );
    }
    rules.push({
      condition: emptyOrMatches(value, args.pattern),
      message: 'This is not in the expected format.',
    });
  }
  if (Array.isArray(args.default)) report('default must be text, not a list.');
  const variant = args.type === 'longtext' ? 'longText' : 'shortText';
  return {
    input: component(componentId, 'TextField', { ...props, variant }),
    rules,
    initial: toText(args.default),
  };
}

export function checkboxField(request: FieldRequest): Field {
  const { componentId, props, required } = request;
  return {
    input: component(componentId, 'CheckBox', props),
    // The core's `required` passes for false, so the value itself is the condition.
    rules: required ? [{ condition: props.value, message: 'Tick this box to continue.' }] : [],
    initial: readFlag(request, 'default'),
  };
}

/** A slider always holds a number in its range, so it needs no rule. */
export function sliderField(request: FieldRequest): Field {
  const min = readNumber(request, 'min') ?? 0;
  const max = readNumber(request, 'max') ?? 100;
  const initial = readNumber(request, 'default') ?? min;
  checkRange(request, { min, max, initial });
  return {
    input: component(request.componentId, 'Slider', { ...request.props, min, max }),
    rules: [],
    initial,
  };
}
