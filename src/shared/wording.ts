export const formatCount = (count: number): string => count.toLocaleString('en');

export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${formatCount(count)} ${count === 1 ? one : many}`;

export const formatPercent = (share: number, digits = 1): string => `${(100 * share).toFixed(digits)}%`;

/** Four significant digits, without trailing zeros. */
export const formatValue = (value: number): string => String(Number(value.toPrecision(4)));

export function formatDuration(seconds: number): string {
  if (seconds < 90) return `${Math.max(1, Math.round(seconds))} s`;
  if (seconds < 90 * 60) return `${Math.round(seconds / 60)} min`;
  if (seconds < 48 * 3600) return `${(seconds / 3600).toFixed(1)} h`;
  return `${Math.round(seconds / 86400)} days`;
}

/** "a, b, c and 4 more" */
export function listSome(items: readonly string[], most = 5): string {
  return items.length > most
    ? `${items.slice(0, most).join(', ')} and ${formatCount(items.length - most)} more`
    : items.join(', ');
}

/** A cell or a name as a message cites it. */
export const quote = (text: string): string => `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
