import type { Step } from './step.ts';

const LINK_ROWS = `
  -- The record of each row of an input, such as a table. position is null once the row is renamed or removed.
  CREATE TABLE row_languages (
    input TEXT NOT NULL,
    label TEXT NOT NULL,
    name TEXT NOT NULL,
    position INTEGER,
    language_id TEXT NOT NULL REFERENCES languages,
    PRIMARY KEY (input, label, name)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX row_languages_by_language ON row_languages (language_id);
  CREATE INDEX run_languages_by_language ON run_languages (language_id);

  CREATE TEMP TABLE old_rows AS
    SELECT t.id AS input, value ->> 'label' AS label, ifnull(value ->> '$.facts.name', value ->> 'label') AS name,
      key AS position, value ->> '$.facts.iso' AS iso, value ->> '$.facts.glottocode' AS glottocode
    FROM syntax_tables t, json_each(content, '$.languages');

  -- Format 2 found a row's record by its name, for each run anew. A row that has none gets one when its table is opened.
  INSERT INTO row_languages SELECT * FROM (
    SELECT input, label, name, position, (
      SELECT id FROM languages l
      WHERE (l.name = w.name OR l.met_as = lower(replace(replace(w.name, '_', ' '), '-', ' ')))
        AND coalesce(l.glottocode = w.glottocode OR l.iso = w.iso, l.iso = w.iso, l.glottocode = w.glottocode, TRUE)
      ORDER BY l.met_as = 'SUPPLEMENT', l.rowid) AS language_id
    FROM old_rows w) WHERE language_id IS NOT NULL;
  INSERT OR REPLACE INTO row_languages
    SELECT input, w.label, w.name, w.position, language_id
    FROM runs r JOIN run_languages u ON run_id = r.id JOIN languages l ON l.id = language_id
      JOIN old_rows w ON input = r.method ->> '$.table.id' AND w.label = u.label
    WHERE w.name IN (w.label, l.name) OR NOT EXISTS (SELECT 1 FROM row_languages k WHERE (k.input, k.label) = (w.input, w.label))
    ORDER BY r.rowid;
  `;

/**
 * Glottolog gave a record labelled "E" or "Hu" the facts of the language of that name. Those that are still Glottolog's
 * go, unless a file gave the code. The record then offers that language as a suggestion.
 */
const FORGET_GUESSES = `
  UPDATE languages AS l SET glottocode = NULL, iso = nullif(l.iso, g.iso), family = nullif(l.family, ifnull(f.name, g.name)),
    latitude = iif((l.latitude, l.longitude) IS (g.latitude, g.longitude), NULL, l.latitude),
    longitude = iif((l.latitude, l.longitude) IS (g.latitude, g.longitude), NULL, l.longitude)
  FROM glottolog g LEFT JOIN glottolog f ON f.glottocode = g.family
  WHERE g.glottocode = l.glottocode AND g.name = l.met_as AND length(l.met_as) <= 3
    AND l.id NOT IN (SELECT language_id FROM row_languages JOIN old_rows USING (input, label) WHERE ifnull(iso, glottocode) IS NOT NULL)
    AND NOT EXISTS (SELECT 1 FROM corpora WHERE language_id = l.id AND (origin GLOB 'udhr:*' OR label GLOB g.iso || '*'))
    AND NOT EXISTS (SELECT 1 FROM run_languages WHERE language_id = l.id AND label = g.iso);
  DROP TABLE old_rows;
  `;

/** The built-in texts' wrong places, wherever a record still has exactly one of them. */
const MEND_PLACES = `
  UPDATE languages SET latitude = NULL, longitude = NULL WHERE latitude = -75 AND longitude IN (20, 30);
  UPDATE languages SET latitude = column4, longitude = column5 FROM (VALUES
    ('bax', 9.63, 3, 5.7, 10.9), ('bis', -19.99, 167.37, -17.7, 168.3), ('bug', -0.25, 119.25, -4.5, 120),
    ('ell', 42.32, 24.87, 38, 23.7), ('gan', 28, 105, 28.7, 115.9), ('jav', -0.57, 110.89, -7.8, 110.4),
    ('kaz', 41.87, 65.77, 51.2, 71.4), ('mah', 3.13, 170.46, 7.1, 171.4), ('mnw', 10, 100, 16.5, 97.6),
    ('nds', 50.77, 6.09, 53.1, 8.8), ('prs', 28.66, 55.16, 34.5, 69.2), ('uig', 43.67, 79.75, 39.5, 76),
    ('slr', 35, 95, 35.8, 102.5),
    ('uzn', 43.75, 59.23, 41.3, 69.3), ('yue', 31.13, 121.29, 23.1, 113.3), ('zgh', 14.2, -2.41, 34, -6.8))
  WHERE (iso, latitude, longitude) = (column1, column2, column3) AND met_as <> 'SUPPLEMENT';

  -- A language had the place of whichever of its varieties came first, such as Brazil for Portuguese.
  UPDATE languages SET latitude = column4, longitude = column5 FROM (VALUES
    ('por', -15, -47, 39.91, -8.1, 'por_BR'), ('fra', 48.49, 7.19, 48, 2, '068'), ('som', 1.71, 44.77, 4.78, 45.15, '058'),
    ('swh', 1.11, 44.03, -8.26, 37.62, '06[23]'), ('oci', 45.13, 3.13, 44, 6, 'auv'), ('tam', 9, 80, 10.52, 78.83, 'tam_LK'))
  WHERE (iso, latitude, longitude) = (column1, column2, column3) AND met_as <> 'SUPPLEMENT'
    AND id IN (SELECT language_id FROM corpora WHERE origin NOT GLOB 'udhr:' || column6
      UNION SELECT language_id FROM row_languages UNION SELECT language_id FROM run_languages WHERE corpus_id IS NULL);
  `;

export const LANGUAGE_STEPS: Step[] = [LINK_ROWS, FORGET_GUESSES, MEND_PLACES];
