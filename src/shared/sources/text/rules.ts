import { InputError } from '../../errors.ts';
import { quote } from '../../wording.ts';

/** The user's transliteration rules: what each string, in lower case, becomes. */
export function parseRules(rules: string): Map<string, string> {
  const targets = new Map<string, string>();
  for (const [k, line] of rules.normalize('NFC').split(/\r?\n/).entries()) {
    if (/^\s*(#|$)/.test(line)) continue;
    const [, from, to] = /^\s*(\S+?)\s*(?:->|>|→|=|\t)\s*(\S*)\s*$/.exec(line) ?? [];
    if (!from)
      throw new InputError(`Line ${k + 1} of the rules, ${quote(line)}, is not of the form "from > to".`);
    targets.set(from.toLowerCase(), to);
  }
  return targets;
}
