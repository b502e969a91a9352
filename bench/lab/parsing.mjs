// The parser against JSON.parse on the same text.
import { range } from '../workloads.mjs';
import { createRows, createTexts, cut, lab, s, toLines } from './kit.mjs';

const lines = () => createRows(8000).map((row, i) => s.data(`/rows/${i}`, row));
const CASES = {
  'JSON Lines, 4 kB chunks': [lines, 4096, {}],
  'JSON Lines, 4 kB chunks, progressive': [lines, 4096, { progressive: true }],
  '1 MB data line, 16-byte chunks, progressive': [
    () => [s.data('/rows', createRows(12_500))],
    16,
    { progressive: true },
  ],
  '1 MB components line, 16-byte chunks, progressive': [
    () => [s.components(createTexts(16_500))],
    16,
    { progressive: true },
  ],
};

function time(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** For each case, the least milliseconds of the parser, of JSON.parse on lines at hand, and of joining and splitting first. */
export function timeParsing(rounds) {
  return Object.entries(CASES).map(([name, [create, size, options]]) => {
    const messages = create();
    const chunks = cut(toLines(messages), size);
    const whole = messages.map((message) => JSON.stringify(message));
    const ours = () => {
      const parser = lab.createA2uiMessageParser(options);
      let count = 0;
      for (const chunk of chunks) count += parser.push(chunk).length;
      if (count < messages.length) throw new Error(`${name}: messages are missing.`);
    };
    const bare = () => whole.forEach((line) => JSON.parse(line));
    const buffered = () => {
      let rest = '';
      for (const chunk of chunks) {
        rest += chunk;
        if (!chunk.includes('\n')) continue;
        const done = rest.split('\n');
        rest = done.pop();
        done.forEach((line) => JSON.parse(line));
      }
    };
    const samples = range(rounds).map(() => [ours, bare, buffered].map(time));
    return [name, ...range(3).map((i) => Math.min(...samples.map((sample) => sample[i])))];
  });
}
