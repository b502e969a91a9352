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

/** Less than any progressive reader must do for one line: see each character, and parse each component and the line. */
function readAtLeast(chunks, components) {
  let line = '';
  let quotes = 0;
  for (const chunk of chunks) {
    line += chunk;
    for (let i = 0; i < chunk.length; i++) if (chunk.charCodeAt(i) === 34) quotes++;
  }
  for (const component of components) JSON.parse(component);
  return [JSON.parse(line), quotes];
}

/**
 * For each case, the least milliseconds of the parser, of JSON.parse on lines at hand, and of joining and splitting first.
 * A case of one line has a second row, with its floor in place of the parser.
 */
export function timeParsing(rounds) {
  return Object.entries(CASES).flatMap(([name, [create, size, options]]) => {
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
    const measure = (label, work) => {
      const samples = range(rounds).map(() => [work, bare, buffered].map(time));
      return [label, ...range(3).map((i) => Math.min(...samples.map((sample) => sample[i])))];
    };
    const row = measure(name, ours);
    if (messages.length > 1) return [row];
    const components = (messages[0].updateComponents?.components ?? []).map((one) => JSON.stringify(one));
    return [row, measure(`Floor of the ${name.split(',')[0]}`, () => readAtLeast(chunks, components))];
  });
}
