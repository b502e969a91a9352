import { InjectionToken } from '@angular/core';

/** What a test asks for. The server and the browser are each given it, so none of it is in the HTML. */
export interface Scenario {
  /** The `[messages]` of each tag. */
  tags?: object[][];
  /** The `[messages]` of a tag that is a form control, and the control's first value. */
  form?: { messages: object[]; value: object };
  /** A tag whose source delivers these messages at once and never ends. */
  open?: { kind: 'subject' | 'iterable' | 'agent'; messages: object[] };
  /** The `[messages]` of a tag that hydrates only when the user interacts with it. */
  deferred?: object[];
  /** The messages of `tags` come after the first render, as from a request. */
  late?: boolean;
  material?: boolean;
  replay?: boolean;
  zone?: boolean;
  locale?: string;
  timeZone?: string;
}

/** What happened in one application. */
export interface Log {
  actions: object[];
  problems: object[];
  /** The kinds of message that were sent to the open agent. */
  sent: string[];
  /** Whether the open source has been let go. */
  released: boolean;
}

export const SCENARIO = new InjectionToken<Scenario>('Scenario');
export const LOG = new InjectionToken<Log>('Log');

export const createLog = (): Log => ({ actions: [], problems: [], sent: [], released: false });
