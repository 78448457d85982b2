const EXTENSIONS = /(\.(txt|conllu|tsv|csv|xlsx|tar|tgz|zip))?(\.gz)?$/i;
/** What Leipzig and Common Voice ship beside their sentences, and the notes that come with any corpus. */
const BYSTANDER =
  /^(\.|(readme|licen[cs]e|copying|index|invalidated|reported|other|clip_durations)\.)|-(words|sources|co_[ns]|inv_\w+|meta|sentences_tagged)\.txt$/i;

/** Whether a file in a folder or an archive may be a corpus. */
export const isTextFile = (name: string): boolean =>
  Boolean(EXTENSIONS.exec(name)![1]) && !BYSTANDER.test(name);

export const isArchive = (name: string): boolean => /\.(tar(\.gz)?|tgz|zip)$/i.test(name);

export const textLabel = (name: string): string =>
  (name.replace(EXTENSIONS, '').replace(/[-_]sentences$/, '') || name).normalize('NFC');
