import { range } from '../../shared/arrays.ts';
import type { Side } from '../../shared/analysis/comparison/compare.ts';
import type { Tip } from '../../shared/analysis/comparison/matching.ts';
import { InputError } from '../../shared/errors.ts';
import type { Languoid } from '../../shared/formats/glottolog.ts';
import type { Lineage } from '../../shared/groups/known.ts';
import { isMereLabel, type LanguageFacts } from '../../shared/languages.ts';
import { bareLeaves } from '../../shared/analysis/trees/tree.ts';
import type { Database } from './database.ts';

/** Glottolog's bins, which are not genealogical. */
const NOT_FAMILIES = new Set(
  'Bookkeeping,Sign Language,Unclassifiable,Pidgin,Unattested,Artificial Language,Speech Register,Mixed Language'.split(
    ',',
  ),
);

/** Glottolog has no entry for most ISO macrolanguages. Each stands here for its written standard. */
const STANDARDS = new Map(
  'ara:arb aze:azj est:ekk fas:pes lvs:lav mon:khk msa:zsm sqi:als swa:swh zho:cmn'
    .split(' ')
    .map((pair) => pair.split(':') as [string, string]),
);

export type Entry = LanguageFacts & { level: string };
const ENTRIES = `SELECT g.glottocode, g.name, g.iso, g.level, g.latitude, g.longitude, ifnull(f.name, g.name) AS family
  FROM glottolog g LEFT JOIN glottolog f ON f.glottocode = g.family`;

export const countLanguoids = (db: Database): number =>
  db.get<{ count: number }>('SELECT count(*) AS count FROM glottolog')!.count;

/** By glottocode, ISO code or, failing those, a name that only one language has. English "E" is not the language E. */
export function lookUp(db: Database, { glottocode, iso, name }: Omit<Tip, 'label'>): Entry | undefined {
  const by = (column: string, code?: string | null): Entry | undefined =>
    code ? db.get(`${ENTRIES} WHERE g.${column} = ?`, code) : undefined;
  if (iso || glottocode)
    return by('glottocode', glottocode) ?? by('iso', iso) ?? by('iso', STANDARDS.get(iso!));
  const named = isMereLabel(name) ? [] : entriesNamed(db, name).filter(({ level }) => level === 'language');
  return named.length === 1 ? named[0] : undefined;
}

/** In any case. Languages come first, then dialects, then families. */
export const entriesNamed = (db: Database, name: string): Entry[] =>
  db.all(`${ENTRIES} WHERE g.name = ? ORDER BY g.level <> 'language', g.level`, name);

export const isGenealogical = ({ family }: Entry): boolean => !NOT_FAMILIES.has(family!);

export const searchGlottolog = (db: Database, query: string): Entry[] =>
  db.all(
    `${ENTRIES} WHERE g.iso = lower(:query) OR g.glottocode = lower(:query) OR instr(lower(g.name), lower(:query))
     ORDER BY g.iso IS NOT :query, g.name <> :query, g.level <> 'language', length(g.name) LIMIT 30`,
    { query },
  );

/** `rows` is JSON, with a list of the table's columns for each languoid. SQLite reads that far faster than it takes row after row. */
export function storeGlottolog(db: Database, rows: string): void {
  db.write(() => {
    db.run('DELETE FROM glottolog');
    db.run(
      `INSERT OR REPLACE INTO glottolog SELECT ${range(8).map((column) => `value ->> ${column}`)} FROM jsonb_each(?)`,
      rows,
    );
  });
}

/** A dialect's ends at its language. */
export function lineagesOf(db: Database, languages: Omit<Tip, 'label'>[]): Lineage[] {
  const known = new Map<string, Lineage>();
  function lineageOf(code: string | null): Lineage {
    if (!code) return [];
    if (!known.has(code)) {
      known.set(code, []);
      const own = db.get<Languoid>('SELECT name, level, parent FROM glottolog WHERE glottocode = ?', code);
      if (own) known.set(code, [...lineageOf(own.parent), ...(own.level === 'dialect' ? [] : [own.name])]);
    }
    return known.get(code)!;
  }
  return languages.map((language) => {
    const entry = lookUp(db, language);
    return entry && isGenealogical(entry) ? lineageOf(entry.glottocode) : [];
  });
}

export function requireGlottolog(db: Database): void {
  if (countLanguoids(db) === 0)
    throw new InputError(
      'Glottolog is not in this library yet. Add it on the Languages screen, or with `stammbaum glottolog`.',
    );
}

/**
 * Glottolog's classification of those tips that it knows. Its families hang side by side from the root.
 * `byHand` gives the entries of some labels, or null for none.
 */
export function classification(db: Database, all: Tip[], byHand = new Map<string, Entry | null>()): Side {
  requireGlottolog(db);
  const known = all.flatMap((tip) => {
    const entry = byHand.has(tip.label) ? byHand.get(tip.label) : lookUp(db, tip);
    return entry && isGenealogical(entry)
      ? { tip: { ...tip, name: entry.name }, glottocode: entry.glottocode }
      : [];
  });
  const tree = bareLeaves(known.map(({ tip }) => tip.label));
  /** A tip hangs under its own languoid, so that two rows of one language are sisters. */
  const lineages = known.map(({ glottocode }) =>
    db
      .all<{ code: string }>(
        `WITH RECURSIVE up(code) AS (SELECT ? UNION SELECT parent FROM glottolog JOIN up ON glottocode = code WHERE parent IS NOT NULL)
         SELECT code FROM up`,
        glottocode,
      )
      .map(({ code }) => code)
      .reverse(),
  );
  function nodeOver(rows: number[], depth: number): number {
    if (rows.length === 1) return rows[0];
    const groups = new Map<string | number, number[]>();
    for (const row of rows)
      groups.set(lineages[row][depth] ?? row, [...(groups.get(lineages[row][depth] ?? row) ?? []), row]);
    const children = [...groups.values()].map((group) => nodeOver(group, depth + 1));
    return children.length === 1 ? children[0] : tree.nodes.push({ children }) - 1;
  }
  nodeOver([...known.keys()], 0);
  return { title: 'Glottolog', tree, tips: known.map(({ tip }) => tip) };
}
