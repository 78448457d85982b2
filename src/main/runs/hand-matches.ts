// The user's own pairings in a comparison. Against Glottolog, a partner is a glottocode.
import { findTip, requireTip, type Correction, type Tip } from '../../shared/analysis/comparison/matching.ts';
import { InputError } from '../../shared/errors.ts';
import { quote } from '../../shared/wording.ts';
import { findInGlottolog } from '../datasets/identify-language.ts';
import type { Database } from '../library/database.ts';
import { isGenealogical, lookUp, requireGlottolog, type Entry } from '../library/glottolog.ts';

/** A partner may also be another of the tree's own languages, and then stands for that one's entry. */
export function entryOf(db: Database, tips: Tip[], partner: string): Entry | undefined {
  const entryOfTip = (tip?: Tip): Entry | undefined => tip && lookUp(db, tip);
  return (
    entryOfTip(tips.find(({ label }) => label === partner)) ??
    findInGlottolog(db, partner) ??
    entryOfTip(findTip(tips, partner))
  );
}

/** What the user typed, as a label and a glottocode. */
export function resolveAgainstGlottolog(db: Database, tips: Tip[], [name, partner]: Correction): Correction {
  requireGlottolog(db);
  const { label } = requireTip(tips, name ?? '', 'the first tree');
  if (partner === null) return [label, null];
  const entry = entryOf(db, tips, partner);
  if (!entry) throw new InputError(`Glottolog has no language, dialect or family called ${quote(partner)}.`);
  if (!isGenealogical(entry))
    throw new InputError(`Glottolog files ${entry.name} under ${entry.family}, outside its family trees.`);
  return [label, entry.glottocode];
}
