import type { ImportChoices } from './import-choices.ts';
import { transliterate, type Transliteration } from './letters.ts';
import { parseRules } from './rules.ts';

/** A function that applies the user's rules, whatever the case, in one pass and with the longest match first. */
export function compileRules(rules: string): (text: string) => string {
  const targets = parseRules(rules);
  if (targets.size === 0) return (text) => text;
  const sources = [...targets.keys()].sort((a, b) => b.length - a.length);
  const pattern = new RegExp(
    sources.map((source) => source.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&')).join('|'),
    'gu',
  );
  return (text) =>
    text
      .normalize('NFC')
      .toLowerCase()
      .replace(pattern, (found) => targets.get(found)!);
}

/** Letters and marks as they are, in lower case. A symbol has 16 bits, so the few scripts beyond those are lost. */
function keepNative(text: string): Transliteration {
  const kept = text
    .toLowerCase()
    .normalize('NFC')
    .replace(/[^\p{L}\p{M}\n]/gu, '');
  const plain = kept.replace(/[\u{10000}-\u{10ffff}]/gu, '');
  const lines = plain.split('\n').filter(Boolean);
  const letters = lines.reduce((total, line) => total + line.length, 0);
  const lost = (kept.length - plain.length) / 2;
  return {
    lines: lines.map((line) => `${line}\n`).join(''),
    letters,
    sentences: lines.length,
    lost,
    seen: letters + lost,
  };
}

/** How a corpus's sentences become its letters. */
export function speller({ rules = '', native }: ImportChoices): (text: string) => Transliteration {
  const applyRules = compileRules(rules);
  return (text) => (native ? keepNative : transliterate)(applyRules(text));
}
