/** By hand where it can be, since a process's first `toLocaleString` takes as long as parsing a large table. */
export const formatCount = (count: number): string =>
  Number.isSafeInteger(count) ? String(count).replace(/\B(?=(\d{3})+$)/g, ',') : count.toLocaleString('en');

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

/** Whether a comma in it would be read as the end of an item, as in "Farsi, Western". */
const hasBareComma = (item: string): boolean => item.replace(/\(.*\)|".*"/g, '').includes(', ');

/** "a, b, c and 4 more", or with semicolons where an item has a comma. */
export function listSome(items: readonly string[], most = 5, separator?: string): string {
  const shown = items.slice(0, most);
  const more =
    items.length > most
      ? `${separator === '\n' ? separator : ' '}and ${formatCount(items.length - most)} more`
      : '';
  return shown.join(separator ?? (shown.some(hasBareComma) ? '; ' : ', ')) + more;
}

/** A cell or a name as a message cites it. */
export const quote = (text: string): string => `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;

/** The same for names that differ only in case, or in spaces, underscores and hyphens. */
export const nameKey = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ')
    .trim();

let dates: Intl.DateTimeFormat | undefined;
export const formatDate = (iso: string): string =>
  (dates ??= new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })).format(
    new Date(iso),
  );

const STROKED: Record<string, string> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ħ: 'h',
  ı: 'i',
  ɨ: 'i',
  ʉ: 'u',
  æ: 'ae',
  œ: 'oe',
  ß: 'ss',
};

/** In lower case, with no accents or strokes, and with one kind of apostrophe. */
export const plainLetters = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[‘’ʻʼ]/g, "'")
    .replace(/[^ -~]/g, (letter) => STROKED[letter] ?? letter);

/** Whether every word of a query is in a text, whatever the case and accents. */
export function matchesQuery(text: string, query: string): boolean {
  return (
    query === '' ||
    plainLetters(query)
      .split(/\s+/)
      .every((word) => plainLetters(text).includes(word))
  );
}

/** Some choices of a table with their titles. */
export function titlesOf<Key extends string>(
  keys: readonly Key[],
  table: Record<NoInfer<Key>, string | { title: string }>,
): Partial<Record<Key, string>> {
  const titleOf = (entry: string | { title: string }): string =>
    typeof entry === 'string' ? entry : entry.title;
  return Object.fromEntries(keys.map((key) => [key, titleOf(table[key])])) as Partial<Record<Key, string>>;
}
