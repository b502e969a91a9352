/** The bound that a value passes, if any. It stops there, so a circular or endlessly shared value ends too. */
export function findExcess(
  root: unknown,
  maxDepth: number,
  maxSize: number,
): 'depth' | 'messageSize' | undefined {
  // Never more than the length of the value's JSON.
  let size = 0;

  function visit(value: unknown, depth: number): 'depth' | 'messageSize' | undefined {
    size += typeof value === 'string' ? value.length + 2 : 1;
    if (size > maxSize) return 'messageSize';
    if (typeof value !== 'object' || value === null) return undefined;
    if (depth >= maxDepth) return 'depth';
    for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
      size += typeof key === 'string' ? key.length + 4 : 1;
      const excess = visit((value as Record<string, unknown>)[key], depth + 1);
      if (excess) return excess;
    }
    return undefined;
  }

  return visit(root, 0);
}
