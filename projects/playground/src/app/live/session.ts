import { signal } from '@angular/core';
import { type A2uiProblem, createA2uiStore } from 'ngx-a2ui';
import { toErrorMessage } from 'ngx-a2ui/protocol';
import { type A2uiAgent, type A2uiAgentStatus, httpAgent } from 'ngx-a2ui/transport';

const MOST_PROBLEMS = 200;

/** One conversation with the agent at a URL. */
export class Session {
  readonly store = createA2uiStore();
  readonly agent: A2uiAgent;
  readonly status = signal<A2uiAgentStatus>('idle');
  readonly prose = signal('');
  /** Newest first. */
  readonly problems = signal<readonly A2uiProblem[]>([]);
  readonly sentBack = signal<readonly A2uiProblem[]>([]);
  /** The bodies that were posted, newest first. */
  readonly requests = signal<readonly object[]>([]);

  constructor(readonly url: string) {
    const body = (usual: object): object => (this.requests.update((all) => [usual, ...all]), usual);
    this.agent = httpAgent({ url, body });
    this.agent.status.subscribe((status) => {
      this.status.set(status);
      if (status === 'working') this.prose.update((all) => all && `${all.trimEnd()}\n\n`);
    });
    this.store.prose.subscribe((piece) => this.prose.update((all) => all + piece));
    this.store.problems.subscribe((problem) =>
      this.problems.update((all) => [problem, ...all].slice(0, MOST_PROBLEMS)),
    );
  }

  /** Tells the agent of a problem, unless that has been done. */
  async sendBack(problem: A2uiProblem): Promise<void> {
    if (this.sentBack().includes(problem)) return;
    this.sentBack.update((all) => [...all, problem]);
    if (!(await this.agent.send(toErrorMessage(problem))))
      this.sentBack.update((all) => all.filter((other) => other !== problem));
  }
}
