// Names that BEAST 2, MrBayes and IQ-TREE all take, and give back unchanged.

/** MrBayes takes 99 characters. */
const LONGEST = 80;
/** A number would be taken for a taxon's place, and MrBayes can't read its own trees if a taxon is called "end". */
const RESERVED = /^(\d|(begin|end|endblock|trees?|translate)$)/i;

/** Empty for a name with no Latin letter or digit. */
function stemOf(name: string): string {
  const words = name
    .normalize('NFKD')
    .replace(/[\p{M}'’ʼ]/gu, '')
    .match(/[A-Za-z\d]+/g);
  const stem = /^[A-Za-z]\w*$/.test(name) ? name : (words ?? []).join('_');
  return stem.replace(RESERVED, 'L_$&').slice(0, LONGEST);
}

/** The ending comes from the name alone, so it can be recognised whichever languages stood beside it. */
function marked(name: string): string {
  const hash = [...name].reduce((total, letter) => (total * 131 + letter.codePointAt(0)!) % 2_176_782_317, 7);
  return `${stemOf(name) || 'L'}_${hash.toString(36)}`;
}

/** Unaccented letters, digits and underscores. Names that would become alike, or nothing, get an ending. */
export function plainNames(names: string[]): string[] {
  const stems = names.map(stemOf);
  const uses = new Map<string, number>();
  for (const stem of stems) uses.set(stem.toLowerCase(), (uses.get(stem.toLowerCase()) ?? 0) + 1);
  return stems.map((stem, row) => (stem && uses.get(stem.toLowerCase()) === 1 ? stem : marked(names[row])));
}

/** What `plainNames` may have made of a name. */
export const plainForms = (name: string): string[] => [stemOf(name), marked(name)];
