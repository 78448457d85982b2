import { listSome, nameKey, plural, quote } from '../wording.ts';
import type { Api } from './contract.ts';

/** A warning, if saved figures are set in this font or take letters from it. Only drawing them can tell the second. */
export async function fontUses(api: Api, font: string, apartFrom?: string): Promise<string | null> {
  const names: string[] = [];
  for (const { figure, name, design } of await api('figures.list')) {
    if (figure === apartFrom) continue;
    const takesLetters = (): Promise<boolean> =>
      api('figures.preview', { design }).then(
        ({ fonts }) => fonts.includes(font),
        () => false,
      );
    if (nameKey(design.style.font) === nameKey(font) || (await takesLetters())) names.push(quote(name));
  }
  return names.length
    ? `${font} is used by ${plural(names.length, apartFrom ? 'other figure' : 'figure')}, which cannot be exported as now without it: ${listSome(names, 10)}.`
    : null;
}
