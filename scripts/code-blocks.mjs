import { readFileSync } from 'node:fs';

/** The `ts` blocks of a Markdown file that start with an `import`, which marks them as whole modules. */
export function wholeExamples(file) {
  const text = readFileSync(file, 'utf8');
  return [...text.matchAll(/^( *)```ts\r?\n(\1import\b.*?)^\1```/gms)].map(({ 2: code, index }) => ({
    code,
    line: text.slice(0, index).split('\n').length + 1,
  }));
}
