import { isRecord } from './guards';
import type { ComponentDefinition } from './messages';

// The `normalize` hooks of the basic components: slips that models often make, and whose meaning is clear.

/** A Button with `text` or `label` in place of a child. */
export function labelAsChild(definition: ComponentDefinition): ComponentDefinition {
  const text = definition['text'] ?? definition['label'];
  if (definition['child'] != null || text == null) return definition;
  return { ...definition, child: { component: 'Text', text } };
}

/** A Card with `children` in place of its one child. */
export function childrenAsChild(definition: ComponentDefinition): ComponentDefinition {
  const children = definition['child'] ?? definition['children'];
  const isSeveral = Array.isArray(children) || (isRecord(children) && 'componentId' in children);
  return { ...definition, child: isSeveral ? { component: 'Column', children } : children };
}

/** A container with `child` in place of `children`. */
export function childAsChildren(definition: ComponentDefinition): ComponentDefinition {
  return definition['children'] == null ? { ...definition, children: definition['child'] } : definition;
}

/** Options that are plain text, or that have only a label or only a value. */
export function completeOptions(definition: ComponentDefinition): ComponentDefinition {
  const { options } = definition;
  if (!Array.isArray(options)) return definition;
  const complete = (option: unknown): unknown => {
    const { label, value } = isRecord(option) ? option : { label: option, value: option };
    return { label: label ?? value, value: value ?? label };
  };
  return { ...definition, options: options.map(complete) };
}
