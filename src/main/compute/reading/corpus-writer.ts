import { createHash, randomUUID } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { constants, zstdCompressSync } from 'node:zlib';
import type { Transliteration } from '../../../shared/sources/text/letters.ts';
import { scriptOf } from '../../../shared/sources/text/script.ts';
import { addDrop, type CorpusProfile, type Drops } from '../../../shared/sources/text/text-reading.ts';
import type { StagedContent } from '../content.ts';

const BATCH_CHARACTERS = 2 ** 18;
const EXAMPLES = 12;
const NO_LETTERS = 'sentences with no usable letter';

/** Appends to a file in parts that can each be read alone. */
class ContentWriter {
  readonly #hash = createHash('sha256');
  readonly #content: Omit<StagedContent, 'hash'>;

  constructor(folder: string, compression: StagedContent['compression']) {
    this.#content = { path: join(folder, randomUUID()), compression, parts: [] };
  }

  write(text: string): void {
    const plain = Buffer.from(text);
    const bytes = this.#content.compression
      ? zstdCompressSync(plain, {
          chunkSize: BATCH_CHARACTERS,
          params: { [constants.ZSTD_c_compressionLevel]: -1 },
        })
      : plain;
    this.#hash.update(plain);
    this.#content.parts.push(bytes.length);
    appendFileSync(this.#content.path, bytes);
  }

  finish(): StagedContent {
    return { ...this.#content, hash: this.#hash.digest('hex') };
  }
}

/** Turns sentences into a corpus on disk, a batch at a time. Line k of its text is line k of its letters. */
export class CorpusWriter {
  readonly #drops: Drops = { dropped: {} };
  readonly #spell: (text: string) => Transliteration;
  readonly #text: ContentWriter;
  readonly #letters: ContentWriter;
  readonly #totals = { sentences: 0, letters: 0, seen: 0, lost: 0 };
  readonly #frequencies = new Map<number, number>();
  /** The letters of the batches in each script. */
  readonly #scripts = new Map<string, number>();
  readonly #examples: [string, string][] = [];
  #batch: string[] = [];
  #waiting = 0;

  constructor(folder: string, spell: (text: string) => Transliteration) {
    this.#spell = spell;
    this.#text = new ContentWriter(folder, 'zstd');
    this.#letters = new ContentWriter(folder, null);
  }

  add(sentence: string): void {
    this.#batch.push(sentence);
    if ((this.#waiting += sentence.length) > BATCH_CHARACTERS) this.#flush();
  }

  #flush(): void {
    let sentences = this.#batch
      .map((sentence) => sentence.trim().replace(/[\r\n\x85\u2028]/g, ' '))
      .filter(Boolean);
    [this.#batch, this.#waiting] = [[], 0];
    let text = sentences.join('\n');
    const { lines, ...counts } = this.#spell(text);
    if (counts.sentences < sentences.length) {
      sentences = sentences.filter(
        (sentence) => this.#spell(sentence).letters > 0 || addDrop(this.#drops, NO_LETTERS, sentence),
      );
      text = sentences.join('\n');
    }
    for (const name of ['sentences', 'letters', 'seen', 'lost'] as const) this.#totals[name] += counts[name];
    const script = scriptOf(text);
    this.#scripts.set(script, (this.#scripts.get(script) ?? 0) + counts.letters);
    this.#text.write(text && `${text}\n`);
    this.#letters.write(lines);
    lines
      .split('\n', EXAMPLES - this.#examples.length)
      .forEach((after, k) => after && this.#examples.push([sentences[k].slice(0, 400), after.slice(0, 400)]));
    const counted = new Uint32Array(0x10000);
    for (let at = 0; at < lines.length; at++) counted[lines.charCodeAt(at)]++;
    for (let code = 0x20; code < counted.length; code++)
      if (counted[code]) this.#frequencies.set(code, (this.#frequencies.get(code) ?? 0) + counted[code]);
  }

  finish(): {
    text: StagedContent;
    letters: StagedContent;
    counts: { sentences: number; letters: number; lostShare: number };
    profile: Omit<CorpusProfile, 'format'>;
  } {
    this.#flush();
    const { sentences, letters, seen, lost } = this.#totals;
    const codes = [...this.#frequencies.keys()].sort((a, b) => a - b);
    return {
      text: this.#text.finish(),
      letters: this.#letters.finish(),
      counts: { sentences, letters, lostShare: seen ? lost / seen : 0 },
      profile: {
        ...this.#drops,
        script: [...this.#scripts].sort((a, b) => b[1] - a[1])[0][0],
        alphabet: codes.map((code) => String.fromCharCode(code)).join(''),
        frequencies: codes.map((code) => this.#frequencies.get(code)!),
        examples: this.#examples,
      },
    };
  }
}
