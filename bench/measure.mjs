// Plays one scenario in one page, and turns Chromium's trace into samples.
import { fileURLToPath } from 'node:url';

const LIMIT_MS = 30_000;
const PER_STEP_BUDGET_MS = 2500;
const PROBE = fileURLToPath(new URL('probe.mjs', import.meta.url));

function withDeadline(promise, ms) {
  let timer;
  const late = new Promise((done) => (timer = setTimeout(done, ms, { fault: `no answer in ${ms} ms` })));
  return Promise.race([promise, late]).finally(() => clearTimeout(timer));
}

/** Main-thread CPU time between the probe's marks, per phase. Other processes barely affect it. */
function cpuTimes(trace) {
  const phases = [];
  let startedAt;
  const marks = JSON.parse(trace).traceEvents.filter((event) => event.cat === 'blink.user_timing');
  for (const { name, tts } of marks.sort((a, b) => a.ts - b.ts)) {
    const [edge, kind] = name.split(':');
    if (edge === 'phase') phases.push({ script: 0, layout: 0, frame: 0 });
    else if (edge === 'start') startedAt = tts;
    else if (edge === 'stop' && phases.length) phases.at(-1)[kind] += (tts - startedAt) / 1000;
  }
  return phases;
}

/** Turns one phase's raw result into the figures that are reported, all in milliseconds. */
function toSample(phase, { script, layout, frame, ...rest }, cpu) {
  const workload = phase.name ?? 'set-up';
  if (rest.fault) return { workload, ...rest };
  const n = phase.perStep ? rest.steps : 1;
  return {
    workload,
    wall: (script + layout) / n,
    cpu: cpu && (cpu.script + cpu.layout) / n,
    cpuScript: cpu && cpu.script / n,
    cpuLayout: cpu && cpu.layout / n,
    cpuFrame: cpu?.frame,
    wallFrame: frame,
    cpuWithFrame: cpu && (cpu.script + cpu.layout + cpu.frame) / n,
    ...rest,
  };
}

/** Runs one scenario in a fresh page and returns a sample for each named or failed phase. */
export async function measure(browser, context, url, phases) {
  const page = await context.newPage();
  const errors = new Set();
  page.on('pageerror', (error) => errors.add(error.message.slice(0, 200)));
  try {
    await page.goto(url);
    await page.waitForFunction('window.bench', null, { polling: 10 });
    await page.addScriptTag({ path: PROBE, type: 'module' });
    await page.waitForFunction('window.probe', null, { polling: 10 });
    await browser.startTracing(page, { categories: ['-*', 'blink.user_timing'] });
    await page.evaluate('probe.warmUp()');
    const cdp = await context.newCDPSession(page);
    await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
    const metrics = async () =>
      Object.fromEntries((await cdp.send('Performance.getMetrics')).metrics.map((m) => [m.name, m.value]));
    const heapMb = async () => {
      await cdp.send('HeapProfiler.collectGarbage');
      return (await metrics()).JSHeapUsedSize / 1e6;
    };
    const emptyHeapMb = phases.some((phase) => phase.memory) ? await heapMb() : 0;

    const results = [];
    for (const phase of phases) {
      await page.evaluate((json) => window.probe.load(json), JSON.stringify(phase));
      const before = await metrics();
      const running = page
        .evaluate((limits) => window.probe.run(...limits), [LIMIT_MS, PER_STEP_BUDGET_MS])
        .catch((error) => ({ fault: error.message.slice(0, 300) }));
      const result = await withDeadline(running, LIMIT_MS + 5000);
      results.push(result);
      if (result.fault || result.steps < phase.steps.length) break;
      const after = await metrics();
      // Unlike the probe's figures, these take in the DOM checks and the frames between steps.
      for (const key of ['RecalcStyle', 'Layout', 'Task']) {
        result[`cdp${key}`] = (after[`${key}Duration`] - before[`${key}Duration`]) * 1000;
      }
      if (phase.memory) {
        Object.assign(result, await page.evaluate('probe.countNodes()'), {
          heapMb: (await heapMb()) - emptyHeapMb,
        });
      }
    }
    const cpu = cpuTimes(await browser.stopTracing());
    return results
      .map((result, i) => ({ ...toSample(phases[i], result, cpu[i]), errors: [...errors] }))
      .filter((sample, i) => phases[i].name || sample.fault);
  } finally {
    await page.close();
  }
}
