// How near each source's trees come to Glottolog. docs/trust.md quotes these figures.
import { tableAccuracy } from './tables.ts';
import { textAccuracy } from './texts.ts';
import { wordAccuracy } from './words.ts';

/** A file for each source. */
const SOURCES: Record<string, () => void | Promise<void>> = {
  texts: textAccuracy,
  tables: tableAccuracy,
  words: wordAccuracy,
};

/** STAMMBAUM_SOURCE names one to run alone. */
export default async function benchAccuracy(): Promise<void> {
  const only = process.env.STAMMBAUM_SOURCE;
  for (const [name, run] of Object.entries(SOURCES)) {
    if (only && only !== name) continue;
    console.log(`\n${name}: quartet distance to Glottolog (lower is better)`);
    await run();
  }
}
