// What a file's name says.

const EXTENSIONS =
  /(\.(txt|text|conllu|tsv|csv|xlsx|docx|xml|tei|tmx|eaf|flextext|textgrid|cha|u?sfm|srt|vtt|x?html?|jsonl?|ndjson|tar|tgz|zip))?(\.gz)?$/i;
const OTHER_EXTENSION = /\.[\w-]+$|~$/;
const HIDDEN = /^(\.|~\$)/;
/** The notes that come with any corpus. */
const NOTES =
  /^(readme|licen[cs]e|copying|index)(\.|$)|^(meta(data)?|manifest|sources|citation|changelog|authors|notice|makefile|package)(\.(jsonl?|xml|html?|docx))?$/i;
/** What Leipzig and Common Voice ship beside their sentences. */
const BYSTANDER =
  /^(invalidated|reported|other|clip_durations)\.|-(words|sources|co_[ns]|inv_\w+|meta|sentences_tagged)\.txt$/i;

export const SUBFOLDER = 'It is a folder inside the folder. Add it by itself.';
export const NESTED = 'An archive inside another is not opened.';
export const UNWANTED = 'You left it out.';

/** Why a file in a folder or an archive is not opened, if it isn't. The user has the last word. */
export function whyPassedOver(name: string, leaveOut?: boolean): string | undefined {
  if (leaveOut !== undefined) return leaveOut ? UNWANTED : undefined;
  if (HIDDEN.test(name)) return 'It is a hidden file.';
  if (NOTES.test(name) || BYSTANDER.test(name)) return 'By its name, it only accompanies a corpus.';
  const isText = EXTENSIONS.exec(name)![1] || !OTHER_EXTENSION.test(name.replace(/\.gz$/i, ''));
  return isText ? undefined : 'The ending is not that of a text.';
}

export const isArchive = (name: string): boolean => /\.(tar(\.gz)?|tgz|zip)$/i.test(name);

export const textLabel = (name: string): string =>
  (name.replace(EXTENSIONS, '').replace(/[-_]sentences$/, '') || name).normalize('NFC');
