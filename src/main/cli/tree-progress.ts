import type { Api } from '../../shared/api/contract.ts';
import { formatPercent } from '../../shared/wording.ts';

/** A terminal's one line is kept up to date; a log file gets a line now and then. */
const MILLISECONDS = { terminal: 250, log: 5000 };

/** Shows how far a long tree has got, until the function that it returns is called. */
export function showTreeProgress(api: Api): () => void {
  const { stderr } = process;
  let isShown = false;
  function clear(): void {
    if (isShown) stderr.write('\x1b[K');
    isShown = false;
  }
  const timer = setInterval(
    async () => {
      const share = await api('runs.treeProgress').catch(() => null);
      if (share === null) return clear();
      isShown = stderr.isTTY;
      const line = `Building the tree: ${formatPercent(share, 0)}`;
      // The cursor stays at the line's start, so whatever is printed next writes over it.
      stderr.write(stderr.isTTY ? `\x1b[K${line}\r` : `${line}\n`);
    },
    MILLISECONDS[stderr.isTTY ? 'terminal' : 'log'],
  );
  return () => {
    clearInterval(timer);
    clear();
  };
}
