// The suites that time only this renderer. Each prints a table.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { format, median, table } from '../report.mjs';

const SCROLL_FRAMES = 120;

/** Puts the scenarios beside the built page, which loads them as they are. */
export function copyScenarios(out) {
  cpSync(import.meta.dirname, join(out, 'lab'), { recursive: true });
  cpSync(join(import.meta.dirname, '../workloads.mjs'), join(out, 'workloads.mjs'));
}

/** Calls `work` with a fresh page. */
export async function inPage({ context, origin }, work) {
  const page = await context.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  try {
    await page.goto(`${origin}/bench-lab/browser/index.html`);
    await page.waitForFunction('window.lab');
    await page.evaluate("import('/lab/page.mjs').then(() => {})");
    const cdp = await context.newCDPSession(page);
    await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
    const result = await work({
      page,
      cdp,
      ask: (name, ...args) => page.evaluate(([name, args]) => window.suite[name](...args), [name, args]),
      metric: async (name) =>
        (await cdp.send('Performance.getMetrics')).metrics.find((m) => m.name === name).value,
    });
    if (errors.length > 0) throw errors[0];
    return result;
  } finally {
    await page.close();
  }
}

async function eachScenario(setup, suite, work) {
  const all = (await inPage(setup, ({ ask }) => ask('scenarios')))[suite];
  const unknown = setup.only?.find((wanted) => !all.some(({ name }) => name === wanted));
  if (unknown)
    throw new Error(`Unknown scenario "${unknown}". Use ${all.map(({ name }) => name).join(', ')}.`);
  const rows = [];
  for (const scenario of all.filter(({ name }) => setup.only?.includes(name) ?? true)) {
    rows.push(await inPage(setup, (tools) => work(scenario, tools)));
    console.error(...rows.at(-1));
  }
  return rows;
}

async function wide(setup) {
  const rows = await eachScenario(setup, 'wide', async ({ name, size, steps }, { ask, metric }) => {
    const least = [Infinity, Infinity];
    for (let round = 0; round < setup.rounds; round++) {
      for (const [i, n] of [size, size * 10].entries()) {
        await ask('prepare', name, n);
        const before = await metric('TaskDuration');
        await ask('run');
        least[i] = Math.min(least[i], (((await metric('TaskDuration')) - before) * 1000) / (steps ?? 1));
        await ask('check');
      }
    }
    return [
      `\`${name}\`${steps ? ', one step' : ''}`,
      size,
      ...least.map(format),
      format(least[1] / least[0]),
    ];
  });
  return table(['Scenario', 'n', 'ms at n', 'ms at 10 n', 'Growth'], rows);
}

async function heap(setup) {
  const rows = await eachScenario(setup, 'heap', async ({ name, count }, { ask, cdp, metric }) => {
    const heapAfter = async (from, to) => {
      await ask('churn', name, from, to);
      await cdp.send('HeapProfiler.collectGarbage');
      return metric('JSHeapUsedSize');
    };
    // The first steps compile code and fill bounded caches.
    const warm = Math.min(count, 20_000);
    const before = await heapAfter(0, warm);
    return [`\`${name}\``, count, (((await heapAfter(warm, warm + count)) - before) / 1000).toFixed(0)];
  });
  return table(['Scenario', 'Steps', 'Heap growth, kB'], rows);
}

async function parsing(setup) {
  const cases = await inPage(setup, ({ ask }) => ask('timeParsing', setup.rounds * 8));
  const rows = cases.map(([name, ours, ...floors]) => [
    name,
    format(ours),
    ...floors.map((ms) => format(ours / ms)),
  ]);
  return table(['Input', 'ms', 'Times `JSON.parse`', 'Times buffer, split and parse'], rows);
}

/** The figures of one long list, from its trace. */
function readListTrace(trace) {
  const events = JSON.parse(trace).traceEvents;
  const [start, shown, built, scrolled] = ['start', 'shown', 'built', 'scrolled'].map((mark) =>
    events.find(({ name, cat }) => name === mark && cat === 'blink.user_timing'),
  );
  const tasks = events.filter(
    ({ name, pid, tid }) => name === 'RunTask' && pid === start.pid && tid === start.tid,
  );
  const longest = (from, to) =>
    Math.max(...tasks.filter(({ ts, dur }) => ts + dur > from.ts && ts < to.ts).map(({ tdur = 0 }) => tdur));
  return {
    'To the first screen, painted': shown.tts - start.tts,
    'To the last row': built.tts - start.tts,
    'Longest task while building': longest(start, built),
    'Scrolling 200 px a frame, mean frame': (scrolled.tts - built.tts) / SCROLL_FRAMES,
    'Longest task while scrolling': longest(built, scrolled),
  };
}

async function list(setup) {
  const samples = [];
  const categories = ['-*', 'blink.user_timing', 'disabled-by-default-devtools.timeline'];
  for (let round = 0; round < setup.rounds; round++) {
    await inPage(setup, async ({ page, ask }) => {
      await setup.browser.startTracing(page, { categories });
      await ask('longList', 10_000, SCROLL_FRAMES);
      samples.push(readListTrace(await setup.browser.stopTracing()));
    });
  }
  const rows = Object.keys(samples[0]).map((key) => [
    key,
    format(median(samples.map((sample) => sample[key])) / 1000),
  ]);
  return table(['10,000 rows, on a cold page', 'CPU ms'], rows);
}

export const suites = { wide, list, parsing, heap };
