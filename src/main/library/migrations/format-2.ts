export const FORMAT_2 = `
  -- A figure's panels and style, as JSON.
  CREATE TABLE figures (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    changed TEXT NOT NULL,
    deleted TEXT,
    design TEXT NOT NULL
  ) STRICT;

  -- The user's own, for letters that the bundled fonts lack.
  CREATE TABLE fonts (name TEXT PRIMARY KEY, hash TEXT NOT NULL, bytes BLOB NOT NULL) STRICT;

  -- Journals' rules that the user has added or changed, as JSON.
  CREATE TABLE journals (name TEXT PRIMARY KEY COLLATE NOCASE, rules TEXT NOT NULL) STRICT;

  -- Where a run's Slurm job was written, and what it asks of the cluster, as JSON.
  CREATE TABLE cluster_jobs (
    run_id TEXT PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    folder TEXT NOT NULL,
    resources TEXT NOT NULL
  ) STRICT;
  `;
