/** The ways in which a text file can be read. */
export const LAYOUT_TITLES = {
  lines: 'One sentence a line',
  running: 'Running or wrapped text',
  table: 'A table',
  leipzig: 'Leipzig',
  tatoeba: 'Tatoeba',
  conllu: 'CoNLL-U',
  toolbox: 'Toolbox',
  elan: 'ELAN’s tab-delimited text',
  textgrid: 'Praat TextGrid',
  chat: 'CHAT',
  usfm: 'USFM',
  subtitles: 'SRT or WebVTT subtitles',
  xml: 'XML',
  html: 'HTML',
  jsonl: 'JSON Lines',
  json: 'JSON',
};
export type Layout = keyof typeof LAYOUT_TITLES;
export const LAYOUTS = Object.keys(LAYOUT_TITLES) as [Layout, ...Layout[]];
