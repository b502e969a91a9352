import { basicSchema, COMMON_PROPS, type CatalogSchema } from 'ngx-a2ui/protocol/internal';
import { exampleFor } from './prompt-example';
import { componentSignature, fieldsOf, functionSignature } from './signatures';

/** What a model must know of v0.9, whatever the catalog. */
function protocolRules(catalogId: string): string {
  return `# A2UI
You can show the user an interface by writing A2UI messages: one JSON object per line, each with "version":"v0.9" and exactly one of these keys.
- "createSurface": {surfaceId, catalogId: ${JSON.stringify(catalogId)}} comes first, once. Give each new interface a new surfaceId.
- "updateComponents": {surfaceId, components} adds components, or replaces those with the same ids.
- "updateDataModel": {surfaceId, path, value} sets the data at a JSON Pointer. "/" is all of it, and no value removes it.
- "deleteSurface": {surfaceId}

"components" is a flat list of {"id", "component": type, ...props}. One has the id "root". Never nest components: refer to them by id, define every id that you refer to, and list parents first. Use only the types, props and functions below.

## Types
- "?" marks what you may leave out, and "=" its default.
- "~" marks what may be a literal, a Binding or a Call. A ~value literal is a string, number, boolean or array.
- Binding: {"path": "/user/name"} reads the data. Give each two-way prop a Binding, and the user's input is written there.
- Call: {"call": name, "args": {...}}, to a function that returns the type needed.
- Id: the id of another component.
- Children: an array of Ids, or {"componentId": Id, "path": "/items"} to repeat one component for each item of an array. Inside it, a path with no leading "/" is relative to the item.
- Action: {"event": {"name": string, "context"?: {key: ~value}}} sends you {"action": {name, context, ...}}, so bind in "context" all the input that you need. {"functionCall": Call} runs on the client instead.
- Checks: an array of {"condition": ~boolean, "message": string}. The message shows while the condition is false.`;
}

/** One line for each name. A later entry replaces an earlier one, as it does in validation. */
function listed<T extends { name: string }>(entries: readonly T[], describe: (entry: T) => string): string {
  return [...new Map(entries.map((entry) => [entry.name, describe(entry)])).values()].join('\n');
}

/**
 * Text for a system prompt that teaches a model the protocol and a catalog, with an example that is valid in it.
 *
 * ```ts
 * const system = `You sell bolts.\n\n${toCatalogPrompt(shopSchema)}`;
 * ```
 */
export function toCatalogPrompt(catalog: CatalogSchema = basicSchema): string {
  const example = exampleFor(catalog)?.map((message) => JSON.stringify(message));
  const sections = [
    protocolRules(catalog.id),
    `## Components\nAll take {${fieldsOf(COMMON_PROPS)}}\n${listed(catalog.components, componentSignature)}`,
    `## Functions\n${listed(catalog.functions, functionSignature) || 'There are none, so write no Call.'}`,
    example && `## Example\n${example.join('\n')}`,
  ];
  return sections.filter(Boolean).join('\n\n');
}
