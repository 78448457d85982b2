import { InputError } from '../errors.ts';
import { readNumber } from './cells.ts';
import { readDelimited } from './delimited.ts';
import { readTrees } from './tree-files.ts';

/** A family, language or dialect. */
export interface Languoid {
  glottocode: string;
  name: string;
  iso: string | null;
  level: string;
  latitude: number | null;
  longitude: number | null;
  /** Glottocodes: of the top of its tree, and of the node above it. */
  family: string | null;
  parent: string | null;
}

const COLUMNS = ['ID', 'Name', 'ISO639P3code', 'Level', 'Latitude', 'Longitude', 'Family_ID', 'Language_ID'];

/** From the CLDF release's two files. Its trees end at languages, so a dialect hangs straight from its language. */
export function readGlottolog(languagesCsv: string, classificationNex: string): Languoid[] {
  const parents = new Map<string, string>();
  for (const { labels, nodes } of readTrees(classificationNex)) {
    for (const { children, label } of nodes)
      for (const child of children) if (label) parents.set(labels[child] ?? nodes[child].label, label);
  }
  const [header, ...rows] = readDelimited(languagesCsv, { delimiter: ',' });
  const columns = COLUMNS.map((name) => header.cells.indexOf(name));
  if (columns.includes(-1))
    throw new InputError(
      `languages.csv lacks the column ${COLUMNS[columns.indexOf(-1)]}, so it is not Glottolog's.`,
    );
  return rows.map(({ cells }) => {
    const [glottocode, name, iso, level, latitude, longitude, family, language] = columns.map(
      (column) => cells[column] || null,
    );
    const degrees = (cell: string | null): number | null => (cell === null ? null : readNumber(cell));
    return {
      glottocode: glottocode!,
      name: name ?? glottocode!,
      iso,
      level: level ?? '',
      latitude: degrees(latitude),
      longitude: degrees(longitude),
      family,
      parent: parents.get(glottocode!) ?? language,
    };
  });
}
