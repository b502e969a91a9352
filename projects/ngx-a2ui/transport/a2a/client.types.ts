// Compiled, never run: the clients of both A2A SDKs fit. The examples in the docs do the same for the others.
import type { Client } from '@a2a-js/sdk/client';
import type { Client as OldClient } from 'a2a-sdk-0.3/client';
import { a2aAgent } from './a2a-agent';

declare const client: Client;
declare const oldClient: OldClient;

a2aAgent({ client });
a2aAgent({ client: oldClient });
// @ts-expect-error -- it cannot stream
a2aAgent({ client: { protocolVersion: '1.0' } });
