/**
 * Picks the most items that can stay where they are while the others move around them. `positions` has each
 * item's old position, or -1 for a new item. The one at `pinned`, if any, stays whatever that costs.
 */
export function findStaying(positions: readonly number[], pinned: number): Set<number> {
  // A longest increasing subsequence: tails[k] is the item that ends the best one of length k + 1.
  const tails: number[] = [];
  const before: number[] = [];
  positions.forEach((position, item) => {
    if (position < 0 || (pinned >= 0 && item < pinned !== position < positions[pinned])) return;
    let [low, high] = [0, tails.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (positions[tails[middle]] < position) low = middle + 1;
      else high = middle;
    }
    before[item] = low > 0 ? tails[low - 1] : -1;
    tails[low] = item;
  });
  const staying = new Set<number>();
  for (let item = tails.at(-1) ?? -1; item >= 0; item = before[item]) staying.add(positions[item]);
  return staying;
}
