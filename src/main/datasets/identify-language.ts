// What a record's name and codes suggest. Nothing here changes a record: the user accepts it or doesn't.
import { InputError } from '../../shared/errors.ts';
import { GLOTTOCODE } from '../../shared/formats/headings.ts';
import { hasCode, justNamed, type LanguageFacts } from '../../shared/languages.ts';
import { nameKey, quote } from '../../shared/wording.ts';
import type { Database } from '../library/database.ts';
import { entriesNamed, lookUp, type Entry } from '../library/glottolog.ts';
import { commonName, languageOfCode, languageOfName } from './suggest-language.ts';

const byCode = (db: Database, code: string): Entry | undefined =>
  lookUp(db, { ...justNamed(code), [GLOTTOCODE.test(code) ? 'glottocode' : 'iso']: code });

/** With what Glottolog adds to it. */
function completed(db: Database, facts: LanguageFacts): LanguageFacts {
  const entry = lookUp(db, facts);
  if (!entry) return facts;
  const { latitude, longitude } = facts.latitude === null ? entry : facts;
  return { ...facts, glottocode: entry.glottocode, family: entry.family, latitude, longitude };
}

/** The language with this ISO code or glottocode. */
export function identify(db: Database, given: string): LanguageFacts {
  const code = given.toLowerCase();
  const known = languageOfCode(code);
  const facts = known ? completed(db, known) : byCode(db, code);
  if (!facts) throw new InputError(`No language is known by the code ${quote(given)}. Glottolog knows most.`);
  return facts;
}

/** The languages that a name or label may stand for: "Hu" is a code for Hungarian, and a language of China. */
function candidates(db: Database, name: string): LanguageFacts[] {
  const code = name.toLowerCase();
  const all = [
    ...[languageOfName(name), languageOfCode(code)].flatMap((facts) => (facts ? completed(db, facts) : [])),
    ...entriesNamed(db, name),
    ...(code.length === 3 ? [byCode(db, code) ?? []].flat() : []),
  ];
  const keys = all.map(({ glottocode, iso }) => glottocode ?? iso);
  return all.filter((_, k) => keys.indexOf(keys[k]) === k);
}

/** A sentence if a record's codes are of two languages, or of another than its name says. */
export function doubtAbout(db: Database, record: LanguageFacts): string | null {
  const { name, iso, glottocode } = record;
  if (!hasCode(record)) return null;
  const coded = lookUp(db, record);
  const codedName = (iso && (languageOfCode(iso)?.name ?? commonName(iso))) || coded?.name;
  if (!codedName || [codedName, coded?.name ?? ''].map(nameKey).includes(nameKey(name))) {
    const other = iso && glottocode && coded?.iso && coded.iso !== iso && byCode(db, iso);
    return other && other.family !== coded.family
      ? `The ISO code ${iso} is that of ${other.name}, but the glottocode ${glottocode} is that of ${coded.name}.`
      : null;
  }
  const named = (name.length > 3 ? languageOfName(name) : undefined) ?? lookUp(db, justNamed(name));
  const isOther =
    named &&
    named.iso !== (iso ?? coded?.iso) &&
    completed(db, named).glottocode !== (glottocode ?? coded?.glottocode ?? '');
  return isOther ? `The code ${iso ?? glottocode} is that of ${codedName}, not of ${name}.` : null;
}

/** For a record without codes, or with doubtful ones. */
export const suggestionsFor = (db: Database, record: LanguageFacts): LanguageFacts[] =>
  hasCode(record) && !doubtAbout(db, record) ? [] : candidates(db, record.name);

/** Whose a record's codes are, if that is not the name that it has. */
export function ownerOfCodes(db: Database, record: LanguageFacts): string | null {
  const owner = hasCode(record) && (lookUp(db, record)?.name ?? languageOfCode(record.iso ?? '')?.name);
  return owner && nameKey(owner) !== nameKey(record.name) ? owner : null;
}

/** The entry that the user means by a name, an ISO code, a glottocode, or a name with its glottocode. */
export function findInGlottolog(db: Database, text: string): Entry | undefined {
  const code = /(?:^|\()([a-z\d]{4}\d{4}|[a-z]{3})\)?$/.exec(text)?.[1];
  const coded = code && byCode(db, code);
  if (coded) return coded;
  const name = text.replaceAll('_', ' ');
  const named = entriesNamed(db, name);
  const known = languageOfName(name);
  // Glottolog's "Greek" is a family, and its name for the language is Modern Greek.
  const usual = known && named[0]?.level !== 'language' && lookUp(db, known);
  if (usual) return usual;
  const best = named.filter(({ level }) => level === named[0].level);
  if (best.length < 2) return best[0];
  throw new InputError(
    `Glottolog has several called ${quote(text)}. Give one's glottocode: ${best.map((entry) => `${entry.glottocode} (${entry.family})`).join(', ')}.`,
  );
}
