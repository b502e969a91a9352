import { isForModelOnly } from 'ngx-a2ui/protocol/internal';
import { type Fields, fields, isA2uiType, isJson, messagesIn, records } from '../core/content';
import type { Chunk } from '../core/reply';

const EXTENSION = 'org.a2ui/ui';

/** The template that a tool or its result names. */
export function templateOf({ _meta }: Fields): string | undefined {
  const uri = fields(fields(_meta)[EXTENSION])['resourceUri'] ?? fields(fields(_meta)['ui'])['resourceUri'];
  return typeof uri === 'string' ? uri : undefined;
}

/** The text of those of the resources that are A2UI. MCP Apps names its HTML in the same way. */
export function resourceTexts(resources: unknown): string[] {
  return records(resources)
    .filter(({ mimeType }) => isA2uiType(mimeType))
    .map(({ text, blob }) => `${text ?? fromBase64(String(blob ?? ''))}\n`);
}

/** What a tool's result has for the user: its words, and its UI from the first place that has any. */
export async function readResult(
  result: Fields,
  read: (uri: string) => Promise<string[]>,
): Promise<{ words: string[]; ui: Chunk[] }> {
  const textsOf = (items: Fields[]): string[] =>
    items.flatMap(({ text }) => (typeof text === 'string' ? text : []));
  const all = records(result['content']);
  if (result['isError']) throw new Error(['The tool failed', ...textsOf(all)].join(': '));
  const content = all.filter((item) => !isForModelOnly(item));
  const links = content.filter(({ type, mimeType }) => type === 'resource_link' && isA2uiType(mimeType));
  const linked = await Promise.all(links.map(({ uri }) => read(String(uri))));
  const places: Chunk[][] = [
    [...resourceTexts(content.map(({ resource }) => resource)), ...linked.flat()],
    records(fields(fields(result['_meta'])[EXTENSION])['messages']),
    messagesIn(result['structuredContent']),
    messagesIn(textsOf(content).filter(isJson)),
  ];
  return {
    words: textsOf(content).filter((text) => !isJson(text)),
    ui: places.find((place) => place.length > 0) ?? [],
  };
}

function fromBase64(blob: string): string {
  return new TextDecoder().decode(Uint8Array.from(atob(blob), (char) => char.charCodeAt(0)));
}
