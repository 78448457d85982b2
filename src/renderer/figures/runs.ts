import type { Ref } from 'vue';
import type { Carried } from '../../shared/api/figures.ts';
import type { Design, PanelRequest } from '../../shared/figures/print/design.ts';
import { FIGURE_KINDS } from '../../shared/figures/print/kinds.ts';
import type { RunSummary } from '../../shared/runs/run.ts';
import { formatDate } from '../../shared/wording.ts';
import { router } from '../router.ts';
import { api } from '../state/api.ts';
import { useBusy } from '../state/busy.ts';
import { useQuery } from '../state/library.ts';
import { notify } from '../state/notices.ts';

/** Asked for once, since every edit of a figure changes the library. */
export const useFinishedRuns = (): Readonly<Ref<RunSummary[] | undefined>> =>
  useQuery(
    async () => (await api('runs.list')).filter(({ status }) => status === 'finished'),
    () => null,
  );

export const runTitles = (runs: RunSummary[]): Record<string, string> =>
  Object.fromEntries(runs.map(({ run, name, created }) => [run, `${name}, ${formatDate(created)}`]));

const { during } = useBusy();

/** Saves a new figure of one panel, and opens it in the editor. */
export const openFigure = (runName: string, panel: PanelRequest): Promise<void> =>
  during(async () => {
    const name = `${FIGURE_KINDS[panel.kind].title} of ${runName}`.slice(0, 200);
    const { figure } = await api('figures.create', { name, design: { panels: [panel] } });
    await router.push(`/figures/${figure}`);
  });

/** Takes a design that was carried to another run, unless the figure has been changed since that was asked for. */
export async function carry(design: Ref<Design>, answer: Promise<Carried>): Promise<void> {
  const before = design.value;
  const { design: after, notes } = await answer;
  if (design.value !== before)
    throw new Error('The figure was changed in the meantime. Please choose again.');
  design.value = after;
  if (notes.length) notify({ kind: 'done', text: notes.join(' ') });
}
