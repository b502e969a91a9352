export { a2aAgent, type A2aAgentOptions } from './a2a/a2a-agent';
export { agUiAgent, type AgUiAgentOptions } from './ag-ui/ag-ui-agent';
export type { A2uiAgent, A2uiAgentClient, A2uiAgentStatus } from './agent';
export { httpAgent, type HttpAgentBody, type HttpAgentOptions } from './http/http-agent';
export { readHttpEvents } from './http/http-events';
export { type McpAgent, mcpAgent, type McpAgentOptions, type McpToolCall } from './mcp/mcp-agent';
