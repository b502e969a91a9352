// Markdown tables of medians, with how many times better we do than the better peer.
import { OURS, PEERS } from './build.mjs';

export const format = (n) => (n >= 100 ? n.toFixed(0) : n.toPrecision(n >= 10 ? 3 : 2));
const row = (cells) => `| ${cells.join(' | ')} |`;
export const table = (header, rows) => [header, header.map(() => '---'), ...rows].map(row).join('\n');

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

function summarise(group, metric) {
  const values = group.map((sample) => sample[metric]).filter((value) => value !== undefined);
  const failed = group.some((sample) => sample.fault);
  if (!values.length) return { text: failed ? 'fail' : '-' };
  if (group[0].workload === 'check-fails') return { text: failed ? 'fail' : 'ok' };
  return { value: median(values), text: format(median(values)) + (failed ? ' (some failed)' : '') };
}

export function report(samples, contenders, metric) {
  const rows = [];
  for (const workload of new Set(samples.map((sample) => sample.workload))) {
    const of = (name) =>
      summarise(
        samples.filter((s) => s.workload === workload && s.contender === name),
        metric,
      );
    const cells = contenders.map((name) => of(name).text);
    const ratio = Math.min(...PEERS.map((name) => of(name).value ?? Infinity)) / of(OURS).value;
    if (cells.some((cell) => cell !== '-'))
      rows.push([workload, ...cells, Number.isFinite(ratio) ? format(ratio) : '-']);
  }
  return table([metric, ...contenders, 'times better'], rows);
}
