// Interlinear texts from Toolbox and Shoebox, in which each line begins with its tier: \tx, \ge, \ft.
import type { ReadingChoices } from '../../sources/text/import-choices.ts';
import { partReader } from './parts.ts';
import { shareOf, type SentenceReader, type SentenceSink } from './reader.ts';

const MARKER = /^\\\w+(?=\s|$)/;

export const isToolbox = (head: string[]): boolean => shareOf(head, (line) => MARKER.test(line)) > 0.5;

export function toolboxReader(choices: ReadingChoices, sink: SentenceSink): SentenceReader {
  const parts = partReader(choices, sink);
  let [tier, text] = ['no tier', ''];
  function flush(): void {
    if (text.trim()) parts.paragraph(tier, text.replace(/\s+/g, ' ').trim(), true);
  }
  sink.understand({ layout: 'toolbox', format: 'Toolbox' });
  return {
    line(line) {
      const marker = MARKER.exec(line)?.[0];
      if (!marker) return void (text += ` ${line}`);
      flush();
      [tier, text] = [marker, line.slice(marker.length)];
    },
    end() {
      flush();
      parts.end();
    },
  };
}
