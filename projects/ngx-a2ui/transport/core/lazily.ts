/** A value, or a function that makes it when it is first needed. */
export type Lazy<T> = T | (() => T | Promise<T>);

/** Makes a function that gives the value. It is made once, or again after an attempt that failed. */
export function lazily<T extends object>(source: Lazy<T>): () => Promise<T> {
  const make = async (): Promise<T> => (typeof source === 'function' ? source() : source);
  let made: Promise<T> | undefined;
  return () =>
    (made ??= make().catch((error) => {
      made = undefined;
      throw error;
    }));
}
