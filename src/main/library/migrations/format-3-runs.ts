import type Sqlite from 'better-sqlite3';
import type { Step } from './step.ts';

interface Viewed {
  run?: string;
  kind?: string;
  distance?: string | null;
  linkage?: string;
  outgroup?: string[];
  second?: Viewed | string;
}

/** A run's view can change from now on, so a figure that left its view to its run takes a copy. */
function pinFigures(sqlite: Sqlite.Database): void {
  const viewOf = sqlite.prepare('SELECT view FROM runs WHERE id = ?').pluck();
  function pin(shown: Viewed): void {
    const own: Viewed | null = JSON.parse((viewOf.get(shown.run ?? '') as string | undefined) ?? 'null');
    if (typeof shown.second === 'object') pin(shown.second);
    if (!own) return;
    // These were always of the run's own view, whatever their panel said.
    if (['consensus', 'pivots', 'pivot-distances'].includes(shown.kind!))
      shown.distance = shown.linkage = shown.outgroup = undefined;
    if (!shown.linkage) shown.outgroup ??= own.outgroup;
    shown.distance ??= own.distance ?? undefined;
    shown.linkage ??= own.linkage;
  }
  for (const { id, design } of sqlite.prepare('SELECT id, design FROM figures').all() as Record<
    string,
    string
  >[]) {
    const changed: { panels: Viewed[] } = JSON.parse(design);
    changed.panels.forEach(pin);
    sqlite.prepare('UPDATE figures SET design = ? WHERE id = ?').run(JSON.stringify(changed), id);
  }
}

export const RUN_STEPS: Step[] = [
  `
  ALTER TABLE cluster_jobs RENAME TO slurm_jobs;

  ALTER TABLE runs ADD COLUMN colouring TEXT NOT NULL DEFAULT '{}';

  UPDATE runs SET view = 'null' WHERE method ->> 'source' = 'experiment';

  -- Which joins rest on lower bounds follows from the distances.
  UPDATE trees SET clustering = json_remove(clustering, '$.unresolved');

  -- A table that was last changed before the run was made had been edited by then.
  UPDATE runs SET method = json_set(method, '$.table.edited', json('true')) WHERE EXISTS (
    SELECT 1 FROM syntax_tables t WHERE t.id = method ->> '$.table.id' AND revision > 0 AND changed <= created
  );
  `,
  pinFigures,
];
