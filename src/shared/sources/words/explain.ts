// What accounts for a pair's distance, or for a clade. Languages are given as rows of the run's list.
import { sum } from '../../arrays.ts';
import { align, type Column } from './align.ts';
import { countedForms, setsIn, SoundReader } from './evidence.ts';
import type { WordSettings } from './settings.ts';
import type { Form, WordList } from './word-list.ts';

export interface ConceptComparison {
  concept: string;
  /** All the forms of each language, loans included. */
  forms: [Form[], Form[]];
  /** The sets that they have in common. Null unless both are judged. */
  shared: string[] | null;
  /** The mean normalised Levenshtein distance over their synonyms. Null unless both have a transcribed form. */
  distance: number | null;
  /** Of the two forms that are most alike. */
  closest: { forms: [Form, Form]; alignment: Column[] } | null;
}

export interface WordComparison {
  concepts: ConceptComparison[];
  /** How many concepts are judged in both, and how many of those have a set in common. */
  judged: number;
  cognate: number;
  /** How many are transcribed in both, and the mean of their distances. */
  transcribed: number;
  ldn: number | null;
}

export function compareWords(list: WordList, settings: WordSettings, a: number, b: number): WordComparison {
  const reader = new SoundReader(list.notation, settings);
  const concepts = list.concepts.map(({ label }, concept): ConceptComparison => {
    const forms = [a, b].map((row) => list.languages[row].cells[concept]) as [Form[], Form[]];
    const [mine, theirs] = forms.map((cell) => setsIn(cell, settings));
    const [first, second] = forms.map((cell) =>
      countedForms(cell, settings)
        .map((form) => ({ form, sounds: reader.read(form) }))
        .filter(({ sounds }) => sounds.length),
    );
    const pairs = first
      .flatMap((one) =>
        second.map((other) => {
          const alignment = align(one.sounds, other.sounds);
          const edits = alignment.filter(({ same }) => !same).length;
          const distance = edits / Math.max(one.sounds.length, other.sounds.length);
          return { forms: [one.form, other.form] as [Form, Form], alignment, distance };
        }),
      )
      .sort((one, other) => one.distance - other.distance);
    return {
      concept: label,
      forms,
      shared: mine.length && theirs.length ? mine.filter((set) => theirs.includes(set)) : null,
      distance: pairs.length ? sum(pairs.map(({ distance }) => distance)) / pairs.length : null,
      closest: pairs[0] ?? null,
    };
  });
  const distances = concepts.flatMap(({ distance }) => distance ?? []);
  return {
    concepts,
    judged: concepts.filter(({ shared }) => shared).length,
    cognate: concepts.filter(({ shared }) => shared?.length).length,
    transcribed: distances.length,
    ldn: distances.length ? sum(distances) / distances.length : null,
  };
}

export interface CladeSet {
  concept: string;
  set: string;
  /** The members that have it, each with its forms in the set. */
  members: { row: number; forms: Form[] }[];
  /** How many members are judged for the concept. */
  judged: number;
}

/**
 * The cognate sets that two or more of a clade's members have, and no other language. Those that more of them have come
 * first. A concept that is judged in no other language shows nothing, and is passed over.
 */
export function setsOfClade(list: WordList, settings: WordSettings, members: readonly number[]): CladeSet[] {
  const inside = new Set(members);
  const found = list.concepts.flatMap(({ label }, concept) => {
    const sets = list.languages.map(({ cells }) => setsIn(cells[concept], settings));
    const outside = new Set(sets.filter((_, row) => !inside.has(row)).flat());
    if (outside.size === 0 && inside.size < sets.length) return [];
    const judged = members.filter((row) => sets[row].length).length;
    const own = new Map<string, CladeSet>();
    for (const row of members) {
      for (const set of sets[row].filter((set) => !outside.has(set))) {
        if (!own.has(set)) own.set(set, { concept: label, set, members: [], judged });
        const forms = countedForms(list.languages[row].cells[concept], settings);
        own.get(set)!.members.push({ row, forms: forms.filter((form) => form.sets?.includes(set)) });
      }
    }
    return [...own.values()].filter((set) => set.members.length > 1);
  });
  return found.sort((one, other) => other.members.length - one.members.length);
}
