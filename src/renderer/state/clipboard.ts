import { writeDelimited } from '../../shared/formats/cells.ts';
import { notify } from './notices.ts';

/** As cells for a spreadsheet. It goes through the copy command, since the desktop app grants its page no permission, not even the clipboard's. */
export function copyCells(rows: string[][], what: string): void {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData!.setData('text/plain', writeDelimited(rows, '\t'));
    event.preventDefault();
  };
  document.addEventListener('copy', fill);
  document.execCommand('copy');
  document.removeEventListener('copy', fill);
  notify({ kind: 'done', text: `Copied ${what}.` });
}
