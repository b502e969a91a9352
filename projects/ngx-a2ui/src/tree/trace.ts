import {
  type A2uiFunction,
  type A2uiLimits,
  type A2uiProblemCode,
  type EvaluationContext,
  type FunctionCall,
  type Path,
} from 'ngx-a2ui/protocol/internal';
import type { Cell } from '../data/cell';
import type { Answer } from '../outbound/agent-calls';
import type { Node } from './node';

/** One evaluation that also notes what it read and what kept it from a real result. */
export class Trace implements EvaluationContext {
  value: unknown;
  readonly cells: Cell[] = [];
  /** It needs something that is still loading. */
  waiting = false;
  /** It needs the answer to a call that is with the agent. */
  asked: Answer | undefined;
  unknownFunction = false;
  private lastValue: unknown;

  /** `answers` is given for a press, and holds what the agent has answered during it. */
  constructor(
    private readonly node: Node,
    private readonly answers?: Map<string, Answer>,
  ) {}

  get pressed(): boolean {
    return this.answers !== undefined;
  }
  get limits(): A2uiLimits {
    return this.node.limits;
  }
  get locale(): string {
    return this.node.locale;
  }
  get timeZone(): string | undefined {
    return this.node.timeZone;
  }

  findFunction(name: string, catalogId: string | undefined): A2uiFunction | undefined {
    return this.node.findFunction(name, catalogId);
  }

  index(): number | undefined {
    return this.node.index();
  }

  read(path: Path): unknown {
    const cell = this.node.cellAt(path);
    // Rules name one value several times running, and for each repeat Angular searches all that was read before.
    if (cell === this.cells.at(-1)) return this.lastValue;
    this.cells.push(cell);
    return (this.lastValue = this.node.read(path));
  }

  callAgent(call: FunctionCall): { value: unknown } | undefined {
    const answer = this.node.ask(call, this.answers);
    if (!answer.result()) this.asked = answer;
    return answer.result();
  }

  report(code: A2uiProblemCode, message: string): void {
    this.unknownFunction ||= code === 'UNKNOWN_FUNCTION';
    this.node.report(code, message);
  }

  waitFor(loading: Promise<unknown>): void {
    this.waiting = true;
    this.node.waitFor(loading);
  }

  openUrl(url: string): void {
    this.node.openUrl(url);
  }
}
