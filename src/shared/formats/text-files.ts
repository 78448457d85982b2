/** Whether a file in a folder is a corpus: not hidden, and not the notes that come with one. */
export const isTextFile = (name: string): boolean =>
  /\.txt(\.gz)?$/i.test(name) && !/^(\.|(readme|licen[cs]e|copying)\.)/i.test(name);

export const textLabel = (name: string): string =>
  (name.replace(/(\.txt)?(\.gz)?$/i, '') || name).normalize('NFC');
