import { type A2uiLimits, compile, type Evaluator, isFunctionCall } from 'ngx-a2ui/protocol/internal';
import { inBlocks } from '../data/json';
import type { Node } from './node';
import type { Trace } from './trace';

const PART_SIZE = 16;

/** Cuts a long `and` into shorter ones. A form's button may repeat every rule of every field. */
export function compileParts(condition: unknown, limits: A2uiLimits): Evaluator[] | undefined {
  if (!isFunctionCall(condition) || condition.call !== 'and') return undefined;
  const all = condition.args?.['values'];
  if (!Array.isArray(all) || all.length <= PART_SIZE) return undefined;
  return inBlocks(all, PART_SIZE).map((values) => compile({ ...condition, args: { values } }, limits));
}

/** Evaluates a node's check that has `parts`, and again only the parts that read something changed. */
export function traceParts(
  node: Node,
  check: number,
): Pick<Trace, 'value' | 'cells' | 'waiting' | 'asked' | 'unknownFunction'> {
  const parts = (): readonly Evaluator[] => node.blueprint()?.checks[check]?.parts ?? [];
  const traces = parts().map((_, i) =>
    node.keep(`@part${check}/${i}`, () => node.trace(parts()[i] ?? (() => true))),
  );
  return {
    value: traces.every(({ value }) => value === true),
    cells: traces.flatMap(({ cells }) => cells),
    waiting: traces.some(({ waiting }) => waiting),
    asked: traces.find(({ asked }) => asked)?.asked,
    unknownFunction: traces.some(({ unknownFunction }) => unknownFunction),
  };
}
