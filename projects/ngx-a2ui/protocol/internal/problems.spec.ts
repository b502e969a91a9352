/** @jest-environment node */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_LIMITS } from './limits';

const find = (file, pattern) =>
  [...readFileSync(join(__dirname, file), 'utf8').matchAll(pattern)].map((match) => match.slice(1));

it('documents every problem code, and no other', () => {
  const codes = find('problems.ts', /^ {2}\| '(\w+)'/gm);
  expect(codes).toContainEqual(['PARSE_ERROR']);
  expect(find('../../../../docs/problems.md', /^\| `(\w+)`/gm).sort()).toEqual(codes.sort());
});

it('documents every limit with its default', () => {
  const rows = find('../../../../docs/security.md', /^\| `(\w+)` +\| +([\d,]+) /gm);
  expect(Object.fromEntries(rows.map(([name, value]) => [name, Number(value.replaceAll(',', ''))]))).toEqual(
    DEFAULT_LIMITS,
  );
});
