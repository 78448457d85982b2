// Settles how a file's forms are written, and says what was read.
import type { RawWordList } from '../../formats/words/collector.ts';
import { formatCount, listSome, plural, quote } from '../../wording.ts';
import { describeUnclassed } from './choose.ts';
import { SoundReader } from './evidence.ts';
import { segmentsOf } from './segments.ts';
import { checkList, nameOf, NOTATIONS, type Form, type Notation, type WordList } from './word-list.ts';

/** Letters of the IPA, and its marks of length and stress, that few orthographies have. */
const PHONETIC = /[ɐ-ʯʰ-ʸˈˌːˑˠ˥-˩]/;
const SAMPLED = 3000;

/** "h a n t": several pieces, each of them one segment or a diphthong. */
function isSpaced({ text }: Form): boolean {
  const pieces = text.split(' ');
  return (
    pieces.length > 1 &&
    pieces.every((piece) => segmentsOf({ text: piece }, 'ipa').length <= (pieces.length > 2 ? 2 : 1))
  );
}

function guessNotation(forms: Form[], declared?: Notation): Notation {
  const written = forms.filter(({ text, segments }) => text || segments);
  const step = Math.ceil(written.length / SAMPLED);
  const sample = written.filter((_, k) => k % step === 0);
  const share = (test: (form: Form) => boolean): number => sample.filter(test).length / sample.length;
  if (declared === 'asjp' || declared === 'spelling') return declared;
  if (share((form) => form.segments !== undefined || isSpaced(form)) >= 0.5) return 'segmented';
  return declared ?? (share(({ text }) => PHONETIC.test(text)) >= 0.05 ? 'ipa' : 'spelling');
}

export function interpretWords(raw: RawWordList, chosen?: Notation): { list: WordList; reading: string[] } {
  const hasForms = ({ cells }: WordList['languages'][number]): boolean => cells.some(({ length }) => length);
  const forms = raw.languages.flatMap(({ cells }) => cells.flat());
  const notation = chosen ?? guessNotation(forms, raw.notation);
  if (notation === 'segmented' && !forms.some(({ segments }) => segments))
    for (const form of forms) form.segments = form.text || undefined;
  const list = checkList({ notation, concepts: raw.concepts, languages: raw.languages.filter(hasForms) });

  const reader = new SoundReader(notation, { sounds: 'classes' });
  const silent = forms.filter((form) => reader.read(form).length === 0).length;
  const judged = forms.filter(({ sets }) => sets).length;
  const loans = forms.filter(({ loan }) => loan).length;
  const empty = raw.languages
    .filter((variety) => !hasForms(variety))
    .map((variety) => quote(nameOf(variety)));
  const reading = [
    `Read ${raw.format}: ${plural(list.languages.length, 'language')}, ${plural(list.concepts.length, 'concept')} and ${plural(forms.length, 'form')}` +
      `${silent < forms.length ? ` in ${NOTATIONS[notation]}` : ''}.`,
    `${judged ? formatCount(judged) : 'None'} of the forms ${judged === 1 ? 'is' : 'are'} in cognate sets, and ${loans ? formatCount(loans) : 'none'} ${loans === 1 ? 'is' : 'are'} marked as borrowed.`,
    ...(silent && silent < forms.length
      ? [`${plural(silent, 'form has', 'forms have')} no segments, and can be compared only by cognate sets.`]
      : []),
    ...describeUnclassed(reader.unclassed),
    ...(empty.length ? [`Left out for having no forms: ${listSome(empty, 20)}.`] : []),
    ...raw.remarks,
  ];
  return { list, reading };
}
