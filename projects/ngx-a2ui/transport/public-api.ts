export type { A2uiAgent, A2uiAgentClient, A2uiAgentStatus } from './agent';
