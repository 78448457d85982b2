// One file's bytes become sentences.
import { buffer } from 'node:stream/consumers';
import { InputError } from '../../../shared/errors.ts';
import { textDecoder, withoutREscapes } from '../../../shared/formats/decode.ts';
import { columnReader } from '../../../shared/formats/texts/columns.ts';
import type { SentenceReader, SentenceSink } from '../../../shared/formats/texts/reader.ts';
import { isLiteral, sentenceReader } from '../../../shared/formats/texts/sentences.ts';
import { HEAD, likelySheet } from '../../../shared/formats/texts/table.ts';
import type { Sheet } from '../../../shared/formats/cells.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { formatSize } from '../../../shared/sizes.ts';
import type { ReadingChoices } from '../../../shared/sources/text/import-choices.ts';
import { findSheet, readSheets } from './sheets.ts';
import { CHUNK, withinLimit, type Bytes } from './text-streams.ts';
import { isZip, openZip, type Zip } from './zip.ts';

/** How files begin that hold text, but not in a way that is read. */
const FOREIGN: [RegExp, string][] = [
  [/^%PDF-/, 'It is a PDF file. Save its text as .txt or .docx.'],
  [/^\{\\rtf/, 'It is an RTF file. Save it as .txt or .docx.'],
  [
    /^\xd0\xcf.\xe0\xa1/,
    'It is an old Office file (.doc or .xls), or is locked with a password. Save it as .docx or .xlsx.',
  ],
];
const DECLARED = /^\s*(?:<\?xml[^>]*\sencoding|<[^]*?<meta[^>]*charset)\s*=\s*["']?(?!utf)([\w-]+)/i;

/** Whole lines, in batches of at least CHUNK characters. */
async function* lineBatches(
  bytes: Bytes,
  encoding: string | undefined,
  sink: SentenceSink,
): AsyncGenerator<string[]> {
  const decode = textDecoder(encoding);
  function linesOf(text: string): string[] {
    sink.understand({ encoding: decode.encoding });
    return text.replaceAll('\0', () => (sink.drop('NUL characters'), '')).split(/\r\n?|\n/);
  }
  let text = '';
  for await (const chunk of bytes) {
    const more = decode(chunk);
    text += more;
    if (text.length < CHUNK || !more.includes('\n')) continue;
    const end = text.lastIndexOf('\n');
    yield linesOf(text.slice(0, end).replace(/\r$/, ''));
    text = text.slice(end + 1);
  }
  yield linesOf(text + decode());
}

function readWorkbook(sheets: Sheet[], choices: ReadingChoices, sink: SentenceSink): void {
  sink.understand({ format: 'a column of a spreadsheet', sheets: sheets.map(({ name }) => name) });
  const { name, rows } = choices.sheet ? findSheet(sheets, choices.sheet) : likelySheet(sheets, choices);
  sink.understand({ sheet: name });
  rows.forEach(columnReader(rows.slice(0, HEAD), choices, sink));
}

/** In Word, a tab often parts a sentence from its translation as a table would. */
const tabsAsColumns = (html: string): string =>
  html.replace(/<p>([^]*?)<\/p>/g, (whole, inner: string) => {
    const cells = inner.split('\t').filter((cell) => /\p{L}/u.test(cell));
    const texts = cells.filter((cell) => /\S \p{L}/u.test(cell));
    return texts.length > 1 ? `<table><tr><td>${cells.join('<td>')}</table>` : whole;
  });

/** By way of HTML, which keeps a table's columns and the footnotes apart from the text. */
async function readWord(bytes: Buffer, zip: Zip, choices: ReadingChoices, sink: SentenceSink): Promise<void> {
  sink.understand({ format: 'a Word document' });
  // mammoth checks neither sums nor sizes, and holds the whole document many times over.
  let size = 0;
  for (const name of zip.names.filter((name) => !name.includes('/media/')))
    size += (await zip.read(name)).length;
  if (size > LIMITS.documentBytes)
    throw new InputError(
      `Unpacked, it is over the limit of ${formatSize(LIMITS.documentBytes)} for a Word document. Save it as .txt.`,
    );
  const [{ default: mammoth }, { markupReader }] = await Promise.all([
    import('mammoth'),
    import('../../../shared/formats/texts/markup.ts'),
  ]);
  const convertImage = mammoth.images.imgElement(async () => ({ src: '' }));
  const { value } = await mammoth.convertToHtml({ buffer: bytes }, { convertImage }).catch(() => {
    throw new InputError('It is a damaged Word document.');
  });
  const reader = markupReader('html', choices, sink);
  reader.line(tabsAsColumns(value.replace(/<sup><a href="#(?:foot|end)note-[^<]*<\/a><\/sup>/g, '')));
  reader.end!();
}

/** What a file is goes by its bytes, and then by its name. */
export async function readSentences(
  name: string,
  bytes: Bytes,
  choices: ReadingChoices,
  sink: SentenceSink,
): Promise<void> {
  const rest = withinLimit(bytes);
  const { value: first = new Uint8Array() } = await rest.next();
  const all = (async function* () {
    yield first;
    yield* rest;
  })();
  try {
    const start = Buffer.from(first.subarray(0, 2000)).toString('latin1');
    for (const [signature, message] of FOREIGN) if (signature.test(start)) throw new InputError(message);
    if (isZip(first)) {
      const whole = await buffer(all);
      const zip = await openZip(whole);
      if (zip.names.includes('content.xml'))
        throw new InputError('It is an OpenDocument file. Save it as .docx or .xlsx.');
      return zip.names.some((name) => /^word\/document\d*\.xml$/.test(name))
        ? await readWord(whole, zip, choices, sink)
        : readWorkbook(await readSheets(whole), choices, sink);
    }
    // What a document says of its own encoding is no guess.
    const encoding = choices.own.encoding ?? DECLARED.exec(start)?.[1] ?? choices.encoding;
    let reader: SentenceReader | undefined;
    for await (const batch of lineBatches(all, encoding, sink)) {
      const lines = isLiteral(choices) ? batch : batch.map(withoutREscapes);
      if (!reader && lines.some((line) => line.trim()))
        reader = await sentenceReader(name.replace(/\.gz$/i, ''), lines, choices, sink);
      if (reader) for (const line of lines) reader.line(line);
    }
    if (!reader) throw new InputError('The file is empty.');
    reader.end?.();
  } finally {
    await rest.return(undefined);
  }
}
