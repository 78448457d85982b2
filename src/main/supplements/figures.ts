// The figures that the user has saved of a run.
import type { SavedFigure } from '../../shared/api/figures.ts';
import { settle } from '../../shared/errors.ts';
import { designSchema, type Design, type Panel } from '../../shared/figures/print/design.ts';
import { showsOnly, type Manifest } from '../../shared/supplements/manifest.ts';
import { fileNameOf } from '../../shared/supplements/privacy.ts';
import { quote } from '../../shared/wording.ts';
import type { Files } from '../compute/supplements/write.ts';
import type { Context } from '../context.ts';
import { BUNDLED_FONTS } from '../export/fonts.ts';
import { figureJob } from '../export/handlers.ts';
import type { Database } from '../library/database.ts';
import { setDeleted } from '../library/deleted.ts';
import { changeFigure, createFigure, fontNames, listFigures, listJournals } from '../library/figures.ts';
import { findThings } from '../library/things.ts';

/** Throws why it can't be printed. */
async function pdfOf(context: Context, { design }: SavedFigure): Promise<Uint8Array> {
  const exported = await context.compute.run('exportFigure', {
    ...(await figureJob(context, design)),
    format: 'pdf',
    widen: false,
  });
  if ('bytes' in exported) return exported.bytes;
  throw new Error(exported.misfits[0] ?? exported.lacking);
}

export async function savedFigures(
  context: Context,
  run: string,
): Promise<{ figures: SavedFigure[]; pdfs: Files; elsewhere: Panel[]; notes: string[] }> {
  const [figures, pdfs, elsewhere, notes]: [SavedFigure[], Files, Panel[], string[]] = [[], {}, [], []];
  for (const figure of listFigures(context.db).reverse()) {
    const own = figure.design.panels.filter((panel) => panel.run === run);
    if (own.length === 0) continue;
    const name = quote(figure.name);
    if (!showsOnly(figure.design, run)) {
      notes.push(`The figure ${name} was left out, since it also shows another run or an imported tree.`);
      elsewhere.push(...own);
      continue;
    }
    figures.push(figure);
    const pdf = await settle(() => pdfOf(context, figure));
    if ('value' in pdf) pdfs[`figures/${figures.length}-${fileNameOf(figure.name)}.pdf`] = pdf.value;
    else notes.push(`The figure ${name} has no PDF. ${pdf.failure.message}`);
  }
  return { figures, pdfs, elsewhere, notes };
}

/** The author's own journal or font gives way to the default. */
function adopted(db: Database, design: Design): Design {
  const fonts = [...Object.keys(BUNDLED_FONTS), ...fontNames(db)];
  const { font, journal } = design.style;
  const style = {
    ...design.style,
    font: fonts.includes(font) ? font : fonts[0],
    journal: listJournals(db).find(({ name }) => name === journal)?.name ?? null,
  };
  return { ...design, style };
}

const isAlike = (a: Design, b: Design): boolean =>
  JSON.stringify(designSchema.parse(a)) === JSON.stringify(designSchema.parse(b));

/**
 * A supplement's figures take the place of those that an `earlier` copy of it brought. Where the user has changed
 * one of those, theirs stays, and the supplement's is put beside it.
 */
export function addFigures(db: Database, { figures }: Manifest, earlier?: Manifest): void {
  // A figure that the earlier copy lacked may have been withdrawn by it, and is now back.
  const fresh = figures.filter(({ figure }) => earlier?.figures.every((one) => one.figure !== figure));
  const returning = findThings(
    db,
    fresh.map(({ figure }) => figure),
  ).map(({ id }) => id);
  setDeleted(db, returning, false);
  const own = listFigures(db);
  const ownOf = (id: string): SavedFigure | undefined => own.find(({ figure }) => figure === id);
  const untouched = (earlier?.figures ?? []).filter(
    ({ figure, design }) => ownOf(figure) && isAlike(ownOf(figure)!.design, adopted(db, design)),
  );
  for (const { figure } of untouched)
    if (!figures.some((kept) => kept.figure === figure)) setDeleted(db, [figure], true);
  for (const { figure, name, design: theirs } of figures) {
    const design = adopted(db, theirs);
    const before = earlier?.figures.find((one) => one.figure === figure);
    const isNews = !before || before.name !== name || !isAlike(before.design, theirs);
    if (!ownOf(figure)) {
      // It is new, or it was deleted here.
      createFigure(db, name, design, figure);
      if (before && isNews) createFigure(db, name, design);
    } else if (untouched.includes(before!)) {
      if (isNews) changeFigure(db, figure, name, design);
    } else if (isNews && !own.some((mine) => isAlike(mine.design, design) || isAlike(mine.design, theirs))) {
      createFigure(db, `${name} (from the supplement)`, design);
    }
  }
}
