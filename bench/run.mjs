import { chromium } from '@playwright/test';
import { appendFileSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildApp, launchOptions, serve, stayOnLoopback } from '../e2e/browser.mjs';
import { build, CONTENDERS, OURS, pageOf } from './build.mjs';
import { copyScenarios, suites } from './lab/suites.mjs';
import { measure } from './measure.mjs';
import { report } from './report.mjs';
import { buildScenario, scenarios } from './workloads.mjs';

const BUILDS = { all: CONTENDERS, ours: [OURS], none: [] };
const METRICS = ['cpu', 'cpuWithFrame', 'heapMb', 'cpuScript', 'cpuLayout', 'cpuFrame', 'wall', 'nodes'];
const USAGE = `Times the renderers side by side in Chromium. Lists are comma-separated.

npm run bench -- [options]
  --suite       peers (default), or for this renderer alone one of ${Object.keys(suites)}
  --contenders  of ${CONTENDERS} (default: all)
  --scenarios   of ${Object.keys(scenarios)} or those of the wide or heap suite (default: all)
  --rounds      how many to take the median of, or in wide and parsing the least (default: 5)
  --build       all, ours or none; a page that is missing is always built (default: all)
  --metrics     of ${METRICS} (default: the first three)
  --out         the folder for the pages and samples.jsonl (default: dist/bench)

cpu is main-thread milliseconds of script, style and layout. cpuWithFrame adds the next two frames,
where paint and deferred layout fall. The peers run without their optional Markdown renderer.`;

const { values: options } = parseArgs({
  options: {
    suite: { type: 'string', default: 'peers' },
    contenders: { type: 'string', default: CONTENDERS.join() },
    scenarios: { type: 'string' },
    rounds: { type: 'string', default: '5' },
    build: { type: 'string', default: 'all' },
    metrics: { type: 'string', default: METRICS.slice(0, 3).join() },
    out: { type: 'string', default: 'dist/bench' },
    help: { type: 'boolean' },
  },
});

function quit(message, code) {
  console.log(message);
  process.exit(code);
}

function pick(option, known) {
  const names = options[option].split(',');
  const unknown = names.find((name) => !known.includes(name));
  return unknown === undefined ? names : quit(`Unknown --${option} value "${unknown}".\n\n${USAGE}`, 2);
}

if (options.help) quit(USAGE, 0);
if (!/^[1-9]\d*$/.test(options.rounds)) quit('--rounds takes a whole number above 0.', 2);
const [suite] = pick('suite', ['peers', ...Object.keys(suites)]);
const rounds = Number(options.rounds);
const rebuilt = pick('build', Object.keys(BUILDS)).flatMap((name) => BUILDS[name]);

async function inBrowser(work) {
  const browser = await chromium.launch(launchOptions);
  // Cross-origin isolation gives performance.now() a 5 microsecond step.
  const server = await serve(options.out, {
    headers: { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' },
  });
  try {
    const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
    await stayOnLoopback(context);
    return await work({ browser, context, origin: server.origin });
  } finally {
    await browser.close();
    server.close();
  }
}

async function runAlone() {
  if (rebuilt.includes(OURS) || !existsSync(join(options.out, 'bench-lab')))
    buildApp('bench-lab', options.out);
  copyScenarios(options.out);
  const only = options.scenarios?.split(',');
  console.log(await inBrowser((setup) => suites[suite]({ ...setup, rounds, only })));
}

async function runSideBySide() {
  const contenders = pick('contenders', CONTENDERS);
  const chosen = options.scenarios ? pick('scenarios', Object.keys(scenarios)) : Object.keys(scenarios);
  const metrics = pick('metrics', METRICS);
  for (const name of contenders) {
    if (rebuilt.includes(name) || !existsSync(join(options.out, pageOf(name))))
      await build(name, options.out);
  }

  const samples = [];
  const samplesFile = join(options.out, 'samples.jsonl');
  writeFileSync(samplesFile, '');
  await inBrowser(async ({ browser, context, origin }) => {
    for (let round = 0; round < rounds; round++) {
      // Contenders take turns within a scenario, and a different one goes first in each round.
      const order = contenders.map((_, i) => contenders[(i + round) % contenders.length]);
      for (const scenario of chosen) {
        const phases = buildScenario(scenario);
        for (const contender of order) {
          // The floor has no checks to fail.
          const played = phases.filter(({ name }) => contender !== 'dom' || name !== 'check-fails');
          for (const result of await measure(browser, context, `${origin}/${pageOf(contender)}`, played)) {
            const sample = { round, contender, ...result };
            samples.push(sample);
            appendFileSync(samplesFile, `${JSON.stringify(sample)}\n`);
            console.error(
              round + 1,
              contender,
              sample.workload,
              sample.fault ?? sample.cpu?.toFixed(2),
              ...sample.errors,
            );
          }
        }
      }
    }
  });

  for (const metric of metrics) console.log(`\n${report(samples, contenders, metric)}`);
  if (samples.some(({ contender, fault, errors }) => contender === OURS && (fault || errors.length)))
    process.exitCode = 1;
}

await (suite === 'peers' ? runSideBySide() : runAlone());
