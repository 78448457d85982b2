/** Whether two values have the same JSON, in whatever order of keys. Parts that they share are not looked into. */
export function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return false;
  if (Array.isArray(a) || Array.isArray(b))
    return (
      Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((x, k) => isEqual(x, b[k]))
    );
  return Object.keys({ ...a, ...b }).every((key) => isEqual(a[key as never], b[key as never]));
}
