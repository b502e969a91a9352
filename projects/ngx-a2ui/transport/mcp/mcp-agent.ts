import type { A2uiClientMessage, A2uiClientMetadata, A2uiMessage } from 'ngx-a2ui/protocol';
import type { A2uiAgent } from '../agent';
import { type Fields, fields, paragraphs, records } from '../core/content';
import { createAgent, type Input } from '../core/create-agent';
import { type Lazy, lazily } from '../core/lazily';
import { readResult, resourceTexts, templateOf } from './result';
import { Templates } from './templates';

/** A call of one of the server's tools. */
export interface McpToolCall {
  name: string;
  arguments?: Record<string, unknown>;
  _meta?: Record<string, unknown>;
}

interface RequestOptions {
  signal?: AbortSignal;
  timeout?: number;
}

/** A `Client` of `@modelcontextprotocol/sdk`, as far as it is used here. */
interface McpClient {
  callTool(call: McpToolCall, schema: undefined, options: RequestOptions): Promise<object>;
  listTools(
    page: { cursor?: string },
    options: RequestOptions,
  ): Promise<{ tools: object[]; nextCursor?: string }>;
  readResource(resource: { uri: string }, options: RequestOptions): Promise<{ contents: object[] }>;
}

/** Options of `mcpAgent`. */
export interface McpAgentOptions {
  /** A connected `Client` of `@modelcontextprotocol/sdk`. A function is called until it has given one. */
  client: Lazy<McpClient>;
  /** The tool that takes a prompt, as its argument `prompt`. */
  promptTool?: string;
  /** Chooses the call for a prompt or a message. Return nothing for the usual one. */
  toCall?(input: string | A2uiClientMessage): McpToolCall | undefined;
  /** Milliseconds to wait for each answer, in place of the SDK's minute. */
  timeout?: number;
}

/** An agent whose tools can also be called by name. */
export interface McpAgent extends A2uiAgent<A2uiMessage> {
  /** Calls a tool and shows its result. It resolves as `send` does. */
  callTool(name: string, args?: Record<string, unknown>): Promise<boolean>;
}

/**
 * An MCP server as an agent. It shows the A2UI in tool results, and sends actions as calls of `a2ui_action`.
 *
 * ```ts
 * const agent = mcpAgent({ client });
 * agent.callTool('book_table', { guests: 2 });
 * ```
 */
export function mcpAgent(options: McpAgentOptions): McpAgent {
  const { timeout } = options;
  const getClient = lazily(options.client);
  /** The URI of each listed tool's template, if it has one. */
  const listed = new Map<unknown, string | undefined>();
  const cache = new Map<string, string[]>();
  const templates = new Templates();

  const agent = createAgent<Input | { call: McpToolCall }>(
    async ({ input, metadata, signal, audience, emit }) => {
      const call = typeof input === 'object' && 'call' in input ? input.call : toCall(input, options);
      const client = await getClient();
      const read = async (uri: string): Promise<string[]> =>
        resourceTexts((await client.readResource({ uri }, { signal, timeout })).contents);
      const _meta = { ...call._meta, ...(metadata && { a2ui: toMeta(metadata) }) };
      // Only templates need the list, so a server that will not give it can still be called.
      const listing = listed.has(call.name) ? [] : listTools(client, { signal, timeout }).catch(() => []);
      const result = fields(await client.callTool({ ...call, _meta }, undefined, { signal, timeout }));
      const { words, ui } = await readResult(result, read);
      for (const tool of await listing) listed.set(tool['name'], templateOf(tool));
      const uri = templateOf(result) ?? listed.get(call.name);
      try {
        if (uri && !cache.has(uri)) cache.set(uri, await read(uri));
      } catch (cause) {
        throw new Error(`The tool has run, but its template ${uri} could not be read`, { cause });
      } finally {
        if (!signal.aborted) {
          templates
            .around(ui, audience, uri, uri ? cache.get(uri) : undefined)
            .forEach((chunk) => emit(chunk));
          words.forEach(paragraphs(emit));
        }
      }
    },
  );
  return { ...agent, callTool: (name, args = {}) => agent.send({ call: { name, arguments: args } }) };
}

function toCall(input: Input, options: McpAgentOptions): McpToolCall {
  const chosen = options.toCall?.(input);
  if (chosen) return chosen;
  if (typeof input === 'string') {
    if (options.promptTool) return { name: options.promptTool, arguments: { prompt: input } };
    throw new Error('MCP has no place for a prompt. Give mcpAgent a "promptTool", or use callTool.');
  }
  if ('action' in input) return { name: 'a2ui_action', arguments: input.action };
  if ('error' in input) return { name: 'a2ui_error', arguments: input.error };
  const kind = Object.keys(input).find((key) => key !== 'version');
  throw new Error(`MCP has no tool for "${kind}". Choose one in mcpAgent's "toCall".`);
}

/** Under `_meta.a2ui` the keys have no prefix: `a2uiClientCapabilities` is `clientCapabilities`. */
function toMeta(metadata: A2uiClientMetadata): Fields {
  const shorten = (key: string): string => key.replace(/^a2ui(.)/, (_, first: string) => first.toLowerCase());
  return Object.fromEntries(Object.entries(metadata).map(([key, value]) => [shorten(key), value]));
}

async function listTools(client: McpClient, options: RequestOptions): Promise<Fields[]> {
  const tools: Fields[] = [];
  // A set also ends the loop if a server gives a cursor twice.
  const cursors = new Set<string | undefined>([undefined]);
  for (const cursor of cursors) {
    const page = await client.listTools({ cursor }, options);
    tools.push(...records(page.tools));
    cursors.add(page.nextCursor);
  }
  return tools;
}
