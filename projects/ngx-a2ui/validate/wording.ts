import { matchName, quote, type A2uiLimits } from 'ngx-a2ui/protocol/internal';

const MAX_COMPARED_LENGTH = 80;
const MAX_COMPARED_NAMES = 500;
const MAX_LISTED_NAMES = 64;

/** Names a value that is not what it should be. */
export function show(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return 'an array';
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value).slice(0, 80);
}

export function listNames(names: readonly string[]): string {
  const listed = names.slice(0, MAX_LISTED_NAMES).map(quote).join(', ');
  return names.length > MAX_LISTED_NAMES ? `${listed}, …` : listed;
}

/** Insertions, deletions, replacements and swaps of neighbours. */
function editDistance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, column) => column)];
  for (let i = 1; i <= a.length; i++) {
    const row = (rows[i] = [i]);
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(
        rows[i - 1][j] + 1,
        row[j - 1] + 1,
        rows[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]),
      );
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
        row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
      }
    }
  }
  return rows[a.length][b.length];
}

/** The question that offers the name which `given` probably misspells, if there is one. */
export function didYouMean(given: unknown, names: readonly string[]): string | undefined {
  if (typeof given !== 'string' || given.length > MAX_COMPARED_LENGTH) return undefined;
  const near = names.slice(0, MAX_COMPARED_NAMES).filter((name) => name.length <= MAX_COMPARED_LENGTH);
  let best = matchName(given, near);
  let allowed = best ? 0 : Math.min(Math.floor(given.length / 3), 3);
  for (const name of near) {
    if (Math.abs(name.length - given.length) > allowed) continue;
    const distance = editDistance(given.toLowerCase(), name.toLowerCase());
    if (distance <= allowed) [best, allowed] = [name, distance - 1];
  }
  return best && `did you mean ${quote(best)}?`;
}

/** How to replace a name that is not among `names`. */
export function suggest(given: unknown, names: readonly string[]): string {
  return didYouMean(given, names) ?? (names.length ? `use one of ${listNames(names)}` : 'there are none');
}

export function exceeds(name: keyof A2uiLimits, limits: A2uiLimits, cure: string): string {
  return `exceeds the "${name}" limit of ${limits[name]}; ${cure}`;
}
