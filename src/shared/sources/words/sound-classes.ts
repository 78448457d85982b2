// Sound classes, derived from the IPA's charts. They draw the lines that ASJPcode draws (Brown, Holman, Wichmann &
// Velupillai 2008), and are named by its symbols: length, tone, rounding and secondary articulation don't count.

const PLACES = [
  'bilabial',
  'labiodental',
  'dental',
  'alveolar',
  'postalveolar',
  'retroflex',
  'palatal',
  'velar',
  'uvular',
  'pharyngeal',
  'glottal',
] as const;
type Place = (typeof PLACES)[number];

/** A row of the chart has a cell for each place, with the voiceless letters before the bar. */
// prettier-ignore
const CONSONANTS = {
  plosive:     'pƥ|bɓ  |     |    tƭ|dɗ |         ʈ|ɖᶑ cȶƈ|ɟȡʄ kƙ|ɡgɠ qʠ|ɢʛ ʡ|    ʔ|',
  nasal:       '|m     |ɱ    |    |n    |         |ɳ   |ɲȵ     |ŋ     |ɴ    |     |',
  affricate:   '|      |     |    ʦ|ʣ   ʧʨ|ʤʥ     |    |       |      |     |     |',
  fricative:   'ɸ|βꞵ   f|v   θ|ð  s|z   ʃɕɧ|ʒʑ    ʂ|ʐ  ç|ʝ     x|ɣ    χꭓ|ʁ  ħʜ|ʕʢ h|ɦ',
  rhotic:      '|ʙ     |ⱱ    |    |rɾɹɺ |         |ɽɻ  |       |      |ʀ    |     |',
  approximant: 'ʍ|w    |ʋ    |    |     |         |    |jɥ     |ɰ     |     |     |',
  lateral:     '|      |     |    |lɫ   ɬł|ɮ      |ɭ   |ʎȴ     |ʟ     |     |     |',
  click:       'ʘ|     |     ǀ|   ǃǁ|   |         |    ǂ|      |      |     |     |',
};

/** For each manner: its usual class, and the places that have another. Of two symbols, the second is the voiced. */
const CLASSES: Record<keyof typeof CONSONANTS, Partial<Record<Place, string>> & { usual: string }> = {
  plosive: {
    usual: 'td',
    bilabial: 'pb',
    palatal: 'T',
    velar: 'kg',
    uvular: 'qG',
    pharyngeal: '7',
    glottal: '7',
  },
  nasal: { usual: 'n', bilabial: 'm', labiodental: 'm', palatal: '5', velar: 'N', uvular: 'N' },
  affricate: { usual: 'Cj', alveolar: 'c' },
  fricative: {
    ...{ usual: 'SZ', bilabial: 'pb', labiodental: 'fv', dental: '8', alveolar: 'sz', palatal: 'x' },
    ...{ velar: 'x', uvular: 'X', pharyngeal: 'X', glottal: 'h' },
  },
  rhotic: { usual: 'r', bilabial: 'b', labiodental: 'v' },
  approximant: { usual: 'w', labiodental: 'v', palatal: 'y' },
  lateral: { usual: 'L', alveolar: 'l' },
  click: { usual: '!' },
};

/** Front, central and back, from close to open. The letter a is open and central, as most languages use it. */
// prettier-ignore
const VOWELS = [
  ['iyɪʏɩı', 'ɨʉᵻᵿɿʅ', 'ɯuʊɷ'],
  ['eøᴇ',    'ɘɵəǝɚ',  'ɤo'],
  ['ɛœε',    'ɜɞɝ',    'ʌɔ'],
  ['æɶ',     'aɐᴀ',    'ɑɒ'],
];
const vowelClass = (height: number, backness: number): string => ['ieEE', '333a', 'uooo'][backness][height];

function chart(): Map<string, string> {
  const classes = new Map<string, string>();
  for (const [manner, row] of Object.entries(CONSONANTS)) {
    row.split(/ +/).forEach((cell, place) => {
      const { [PLACES[place]]: own, usual } = CLASSES[manner as keyof typeof CLASSES];
      const symbols = own ?? usual;
      cell.split('|').forEach((letters, voiced) => {
        for (const letter of letters) classes.set(letter, symbols[voiced] ?? symbols);
      });
    });
  }
  VOWELS.forEach((row, height) =>
    row.forEach((letters, backness) => {
      for (const letter of letters) classes.set(letter, vowelClass(height, backness));
    }),
  );
  return classes;
}
const BY_LETTER = chart();

/** Letters that spellings use for a sound of the chart. */
const SPELT: Record<string, string> = {
  š: 'ʃ',
  ž: 'ʒ',
  č: 'ʧ',
  ǰ: 'ʤ',
  ñ: 'ɲ',
  þ: 'θ',
  ß: 's',
  đ: 'd',
  "'": 'ʔ',
};

const AFFRICATES: [RegExp, string][] = [
  [/^ts/, 'ʦ'],
  [/^dz/, 'ʣ'],
  [/^[tʈ][ʃɕʂ]/, 'ʧ'],
  [/^[dɖ][ʒʑʐ]/, 'ʤ'],
];

export const isTone = (segment: string): boolean => /^[\p{N}˥-˩]+$/u.test(segment);
export const isVowelClass = (symbol: string): boolean => 'ieE3auo'.includes(symbol);

/** That of its first letter, or of the affricate that it begins with. Nothing, if the charts lack that letter. */
export function soundClassOf(segment: string): string | undefined {
  const whole = segment.normalize('NFC');
  const letters = whole.normalize('NFD').replace(/[\p{M}\p{Lm}]/gu, '');
  const affricate = AFFRICATES.find(([pattern]) => pattern.test(letters))?.[1];
  return (
    BY_LETTER.get(affricate ?? SPELT[whole[0]] ?? whole[0]) ??
    BY_LETTER.get(letters[0] ?? whole.normalize('NFKC').replace('ˀ', 'ʔ')[0])
  );
}
