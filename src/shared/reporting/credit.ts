import { DOWNLOADS } from '../downloads.ts';
import type { Cite, Credit } from './prose.ts';
import { REFERENCES } from './references.ts';

export const describeCredit = ({ text, edited }: Credit): string => (edited ? `Edited from: ${text}` : text);

/** What follows the data's name in a methods paragraph: their own paper if it is one that we know, or else their credit as it was given. */
export function citeData(credit: Credit | undefined, cite: Cite): string {
  if (!credit) return '';
  const { title, text, edited } = credit;
  const changed = edited ? ', which we edited from the original' : '';
  if (text === DOWNLOADS.ceolin2020.credit) return changed + cite(REFERENCES.ceolin);
  if (text.includes(REFERENCES.mariano.fields.title)) return changed + cite(REFERENCES.mariano);
  cite({ key: 'data', type: 'misc', fields: { title, note: text } });
  return `${changed} (${text.replace(/\.$/, '')})`;
}
