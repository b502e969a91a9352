import {
  basicSchema,
  byName,
  commonPropsFor,
  narrowCatalog,
  V1,
  type A2uiVersion,
  type CatalogSchema,
  type Versioned,
} from 'ngx-a2ui/protocol/internal';
import { exampleFor } from './prompt-example';
import { componentSignature, fieldsOf, functionSignature, isOpenToAgent } from './signatures';

/** What a model must know of a version, whatever the catalog. */
function protocolRules({ id, functions }: CatalogSchema, version: A2uiVersion): string {
  const isV1 = version === V1;
  const mark = isV1 ? '@' : '';
  const calls = [
    functions.some(isOpenToAgent) &&
      '- "callRendererFunction": {functionCallId, surfaceId?, callFunction: a Call with "catalogId"} runs a function that you may call. You get {"rendererFunctionResponse": {functionCallId, value or error}}.',
    functions.some(({ remote }) => remote) &&
      '- "agentFunctionResponse": {functionCallId, value} or {functionCallId, error: {code, message}} answers each {"callAgentFunction": {functionCallId, callFunction}} that you get for a function that you run.',
  ];
  const extraKeys = isV1 ? calls.flatMap((line) => (line ? `\n${line}` : [])).join('') : '';
  return `# A2UI
You can show the user an interface by writing A2UI messages: one JSON object per line, each with "version":"${version}" and exactly one of these keys.
- "createSurface": {surfaceId, catalogId: ${JSON.stringify(id)}${isV1 ? ', dataModel?, components?' : ''}} comes first, once. Give each new interface a new surfaceId.
- "updateComponents": {surfaceId, components} adds components, or replaces those with the same ids.
- "updateDataModel": {surfaceId, path, value} sets the data at a JSON Pointer. "/" is all of it, and ${isV1 ? 'the value null' : 'no value'} removes it.
- "deleteSurface": {surfaceId}${extraKeys}

"components" is a flat list of {"id", "component": type, ...props}. One has the id "root". Never nest components: refer to them by id, define every id that you refer to, and list parents first. Use only the types, props and functions below.

## Types
- "?" marks what you may leave out, and "=" its default.
- "~" marks what may be a literal, a Binding or a Call. A ~value literal is a string, number, boolean${isV1 ? ', array or object; write a key that starts with "@" as "@@"' : ' or array'}.
- Binding: {"${mark}path": "/user/name"} reads the data. Give each two-way prop a Binding, and the user's input is written there.
- Call: {"${mark}call": name, "args": {...}}, to a function that returns the type needed.
- Id: the id of another component.
- Children: an array of Ids, or {"componentId": Id, "path": "/items"} to repeat one component for each item of an array. Inside it, a path with no leading "/" is relative to the item${isV1 ? ', and {"@call": "@index", "args": {"offset": 1}} is its position from 1' : ''}.
- Action: {"event": {"name": string, "context"?: {key: ~value}}} sends you {"action": {name, context, ...}}, so bind in "context" all the input that you need. {"functionCall": Call} runs on the client instead.
- Checks: an array of {"condition": ${isV1 ? 'Binding|Call' : '~boolean'}, "message": string}. The message shows while the condition is false.${isV1 ? ' A validationResult serves as a boolean.' : ''}`;
}

/** One line for each name. A later entry replaces an earlier one, as it does in validation. */
function listed<T extends { name: string }>(entries: readonly T[], describe: (entry: T) => string): string {
  return [...byName(entries).values()].map(describe).join('\n');
}

/**
 * Text for a system prompt that teaches a model the protocol and a catalog, with an example that is valid in it.
 *
 * ```ts
 * const system = `You sell bolts.\n\n${toCatalogPrompt(shopSchema)}`;
 * ```
 */
export function toCatalogPrompt(
  catalog: CatalogSchema = basicSchema,
  { version = 'v0.9' }: Versioned = {},
): string {
  const narrowed = narrowCatalog(catalog, version);
  const example = exampleFor(narrowed, version)?.map((message) => JSON.stringify(message));
  const sections = [
    protocolRules(narrowed, version),
    `## Components\nAll take {${fieldsOf(commonPropsFor(version))}}\n${listed(narrowed.components, componentSignature)}`,
    `## Functions\n${listed(narrowed.functions, (target) => functionSignature(target, version)) || 'There are none, so write no Call.'}`,
    example && `## Example\n${example.join('\n')}`,
  ];
  return sections.filter(Boolean).join('\n\n');
}
