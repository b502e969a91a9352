const MAX_ENTRIES = 500;
const MAX_KEY_LENGTH = 2048;

/** The cached value for `key`, made on first use. The agent picks the keys, so a full cache starts over. */
export function cached<T>(cache: Map<string, T>, key: string, create: (key: string) => T): T {
  let value = cache.get(key);
  if (value === undefined) {
    value = create(key);
    if (cache.size >= MAX_ENTRIES) cache.clear();
    if (key.length <= MAX_KEY_LENGTH) cache.set(key, value);
  }
  return value;
}
