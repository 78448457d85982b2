export const FORMAT_1 = `
  -- Text ids are UUIDs, which mean the same in any library. Integer ids never leave this one.

  CREATE TABLE languages (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    iso TEXT,
    glottocode TEXT,
    latitude REAL,
    longitude REAL,
    family TEXT,
    colour TEXT,
    -- The name that it was first met under, so that a renamed language is still recognised.
    met_as TEXT NOT NULL
  ) STRICT;
  CREATE INDEX languages_as_met ON languages (met_as);
  CREATE INDEX languages_by_name ON languages (name);

  -- Empty until the user adds it. family and parent are glottocodes.
  CREATE TABLE glottolog (
    glottocode TEXT PRIMARY KEY,
    name TEXT NOT NULL COLLATE NOCASE,
    iso TEXT,
    level TEXT NOT NULL,
    latitude REAL,
    longitude REAL,
    family TEXT,
    parent TEXT
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX glottolog_by_iso ON glottolog (iso);
  CREATE INDEX glottolog_by_name ON glottolog (name);

  -- Every input, never changed, under the SHA-256 of its uncompressed content.
  CREATE TABLE contents (
    id INTEGER PRIMARY KEY,
    hash TEXT NOT NULL UNIQUE,
    compression TEXT CHECK (compression = 'zstd')
  ) STRICT;

  -- A content's bytes, in order of id. Each part is compressed alone.
  CREATE TABLE content_parts (
    id INTEGER PRIMARY KEY,
    content_id INTEGER NOT NULL REFERENCES contents,
    bytes BLOB NOT NULL
  ) STRICT;
  CREATE INDEX content_parts_by_content ON content_parts (content_id);

  CREATE TABLE corpora (
    id TEXT PRIMARY KEY,
    language_id TEXT NOT NULL REFERENCES languages,
    label TEXT NOT NULL,
    origin TEXT NOT NULL,
    text_id INTEGER NOT NULL REFERENCES contents,
    letters_id INTEGER NOT NULL REFERENCES contents,
    sentences INTEGER NOT NULL,
    letters INTEGER NOT NULL,
    lost_share REAL NOT NULL,
    licence TEXT NOT NULL,
    tags TEXT NOT NULL DEFAULT '',
    collection TEXT NOT NULL DEFAULT '',
    created TEXT NOT NULL,
    deleted TEXT,
    -- What the import found, as JSON.
    profile TEXT NOT NULL
  ) STRICT;
  CREATE INDEX corpora_by_letters ON corpora (letters_id);

  -- The table as it is now, as JSON. A run keeps the version that it used in contents.
  CREATE TABLE syntax_tables (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    credit TEXT,
    revision INTEGER NOT NULL DEFAULT 0,
    languages INTEGER NOT NULL,
    parameters INTEGER NOT NULL,
    changed TEXT NOT NULL,
    deleted TEXT,
    content TEXT NOT NULL
  ) STRICT;

  -- Settings, seed, alphabet and engine, as JSON. Runs with the same protocol share their networks.
  CREATE TABLE protocols (id INTEGER PRIMARY KEY, definition TEXT NOT NULL UNIQUE) STRICT;

  CREATE TABLE trainers (
    id INTEGER PRIMARY KEY,
    engine TEXT NOT NULL,
    device TEXT NOT NULL,
    UNIQUE (engine, device)
  ) STRICT;

  -- The first input has the smaller hash. The counts are sums over the pair's networks.
  CREATE TABLE pairs (
    id INTEGER PRIMARY KEY,
    protocol_id INTEGER NOT NULL REFERENCES protocols,
    first_id INTEGER NOT NULL REFERENCES contents,
    second_id INTEGER NOT NULL REFERENCES contents,
    networks INTEGER NOT NULL DEFAULT 0,
    first_mistakes INTEGER NOT NULL DEFAULT 0,
    second_mistakes INTEGER NOT NULL DEFAULT 0,
    UNIQUE (protocol_id, first_id, second_id)
  ) STRICT;

  -- curve (by epoch) and blocks (by block of text): 16-bit little-endian counts of mistakes, two for each.
  CREATE TABLE networks (
    pair_id INTEGER NOT NULL REFERENCES pairs,
    replicate INTEGER NOT NULL,
    trainer_id INTEGER NOT NULL REFERENCES trainers,
    epoch INTEGER NOT NULL,
    curve BLOB NOT NULL,
    blocks BLOB NOT NULL,
    PRIMARY KEY (pair_id, replicate)
  ) STRICT, WITHOUT ROWID;

  -- method, view, trainers and notes are JSON.
  CREATE TABLE runs (
    id TEXT PRIMARY KEY,
    parent_id TEXT REFERENCES runs,
    name TEXT NOT NULL,
    annotation TEXT NOT NULL DEFAULT '',
    created TEXT NOT NULL,
    version TEXT NOT NULL,
    seed INTEGER NOT NULL,
    method TEXT NOT NULL,
    view TEXT NOT NULL,
    size INTEGER NOT NULL,
    status TEXT NOT NULL,
    problem TEXT,
    progress REAL NOT NULL DEFAULT 0,
    seconds REAL NOT NULL DEFAULT 0,
    seconds_left REAL,
    trainers TEXT NOT NULL DEFAULT '[]',
    notes TEXT NOT NULL,
    deleted TEXT
  ) STRICT;

  CREATE TABLE run_languages (
    run_id TEXT NOT NULL REFERENCES runs,
    position INTEGER NOT NULL,
    label TEXT NOT NULL,
    language_id TEXT NOT NULL REFERENCES languages,
    corpus_id TEXT REFERENCES corpora,
    content_id INTEGER REFERENCES contents,
    independent_samples INTEGER,
    PRIMARY KEY (run_id, position)
  ) STRICT, WITHOUT ROWID;

  -- The process that is working on a run. It renews the lease while it lives.
  CREATE TABLE leases (
    run_id TEXT PRIMARY KEY REFERENCES runs,
    holder TEXT NOT NULL,
    host TEXT NOT NULL,
    pid INTEGER NOT NULL,
    expires INTEGER NOT NULL
  ) STRICT;

  -- What a run measured: little-endian doubles, row by row.
  CREATE TABLE matrices (
    run_id TEXT PRIMARY KEY REFERENCES runs,
    kind TEXT NOT NULL CHECK (kind IN ('errors', 'distances')),
    cells BLOB NOT NULL
  ) STRICT;

  CREATE TABLE trees (
    run_id TEXT NOT NULL REFERENCES runs,
    view TEXT NOT NULL,
    clustering TEXT NOT NULL,
    PRIMARY KEY (run_id, view)
  ) STRICT;

  -- Other people's trees, as JSON.
  CREATE TABLE imported_trees (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    leaves INTEGER NOT NULL,
    deleted TEXT,
    content TEXT NOT NULL
  ) STRICT;

  -- How the user paired a label of one run or tree with one of another, or with none.
  CREATE TABLE corrections (
    first TEXT NOT NULL,
    second TEXT NOT NULL,
    label TEXT NOT NULL,
    partner TEXT,
    UNIQUE (first, second, label)
  ) STRICT;

  -- What was measured of each machine that has opened the library, as JSON.
  CREATE TABLE machine_facts (
    host TEXT NOT NULL,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (host, name)
  ) STRICT;
  `;
