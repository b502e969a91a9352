import type {
  A2uiFunction,
  A2uiLimits,
  A2uiProblemCode,
  EvaluationContext,
  Path,
} from 'ngx-a2ui/protocol/internal';
import type { Cell } from '../data/cell';
import type { Node } from './node';

/** One evaluation that also notes what it read and what kept it from a real result. */
export class Trace implements EvaluationContext {
  value: unknown;
  readonly cells: Cell[] = [];
  waiting = false;
  unknownFunction = false;

  readonly functions: ReadonlyMap<string, A2uiFunction>;
  readonly limits: A2uiLimits;
  readonly locale: string;
  readonly timeZone: string | undefined;

  constructor(
    private readonly node: Node,
    readonly pressed: boolean,
  ) {
    this.functions = node.functions;
    this.limits = node.limits;
    this.locale = node.locale;
    this.timeZone = node.timeZone;
  }

  read(path: Path): unknown {
    this.cells.push(this.node.cellAt(path));
    return this.node.read(path);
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
