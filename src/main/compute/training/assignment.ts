import { drawSamples, type PreparedText } from '../../../shared/sources/text/samples.ts';
import type { NetworkSettings } from '../../../shared/sources/text/settings.ts';
import type { StagedContent } from '../content.ts';
import { packStaged, unpack } from '../packed-content.ts';
import { dropThreshold, type Assignment } from './networks.ts';

/** A corpus's letters as the library holds them, in memory or in a file. */
export type StoredText = { label: string; hash: string } & ({ bytes: Uint8Array } | StagedContent);

export const lettersOf = (text: StoredText): Uint8Array =>
  'path' in text ? unpack(packStaged(text)) : text.bytes;

export const preparedText = (text: StoredText): PreparedText => ({
  label: text.label,
  hash: text.hash,
  lines: new TextDecoder().decode(lettersOf(text)),
});

export const shareable = (array: ArrayBufferView): SharedArrayBuffer => {
  const buffer = new SharedArrayBuffer(array.byteLength);
  new Uint8Array(buffer).set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength));
  return buffer;
};

/** Draws every language's samples, into memory that all threads share. */
export function assign(
  texts: StoredText[],
  alphabet: string,
  settings: NetworkSettings,
  seed: number,
): Assignment {
  return {
    settings,
    seed,
    alphabetSize: alphabet.length,
    dropBelow: dropThreshold(settings),
    hashes: texts.map(({ hash }) => hash),
    samples: texts.map((text) => {
      const { symbols, starts } = drawSamples(preparedText(text), alphabet, settings, seed);
      return { symbols: new Uint16Array(shareable(symbols)), starts: new Uint32Array(shareable(starts)) };
    }),
  };
}
