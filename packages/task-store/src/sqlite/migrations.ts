/**
 * Migration N takes a database from `user_version` N - 1 to N. A released one never changes: add
 * another.
 */
export const MIGRATIONS = [
  `
  -- phase: idle (nothing to do), queued (woken; waits for its lane, pools or an end to the pause),
  -- admitted (holds those; waits for a worker), running, parked, done.
  -- worker is set from the start of a turn to its end, whatever the phase.
  CREATE TABLE tasks (
    id TEXT PRIMARY KEY,
    root TEXT NOT NULL,
    parent TEXT,
    kind TEXT NOT NULL,
    owner TEXT NOT NULL,
    context TEXT,
    key TEXT,
    lane TEXT,
    pools TEXT NOT NULL,
    place TEXT, -- Unused on one host, and kept for a copy into a cluster.
    ignores_pause INTEGER NOT NULL,
    listed INTEGER NOT NULL,
    archived INTEGER NOT NULL DEFAULT 0,
    paused INTEGER NOT NULL DEFAULT 0,
    pin TEXT,
    status TEXT NOT NULL DEFAULT 'queued',
    started INTEGER NOT NULL DEFAULT 0,
    outcome TEXT,
    created_at INTEGER NOT NULL,
    changed_at INTEGER NOT NULL,
    phase TEXT NOT NULL DEFAULT 'idle',
    urgent INTEGER NOT NULL DEFAULT 0,
    worker TEXT,
    slot INTEGER NOT NULL DEFAULT 0,
    epoch INTEGER NOT NULL DEFAULT 0,
    running_since INTEGER,
    due_at INTEGER,
    body TEXT NOT NULL
  ) STRICT;
  CREATE UNIQUE INDEX tasks_by_key ON tasks (owner, key) WHERE key IS NOT NULL;
  CREATE INDEX tasks_by_parent ON tasks (parent, id) WHERE parent IS NOT NULL;
  CREATE INDEX roots_by_status ON tasks (status, changed_at, id) WHERE parent IS NULL;
  CREATE INDEX roots_by_owner ON tasks (owner, status, changed_at, id) WHERE parent IS NULL;
  CREATE INDEX roots_by_context ON tasks (owner, context, changed_at, id)
    WHERE parent IS NULL AND context IS NOT NULL;
  CREATE INDEX tasks_admitted ON tasks (urgent, kind, id) WHERE phase = 'admitted';
  CREATE INDEX tasks_by_worker ON tasks (worker) WHERE worker IS NOT NULL;
  CREATE INDEX tasks_by_pin ON tasks (pin) WHERE pin IS NOT NULL;
  CREATE INDEX tasks_by_due ON tasks (due_at) WHERE due_at IS NOT NULL;

  -- Apart from tasks, so that a long brief is not written again with each turn.
  CREATE TABLE specs (task TEXT PRIMARY KEY, search TEXT NOT NULL, spec TEXT NOT NULL) STRICT;

  CREATE TABLE events (
    task TEXT NOT NULL,
    seq INTEGER NOT NULL,
    at INTEGER NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (task, seq)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE wakes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    task TEXT NOT NULL,
    urgent INTEGER NOT NULL,
    wake TEXT NOT NULL
  ) STRICT;
  CREATE INDEX wakes_by_task ON wakes (task);

  -- Who holds, and who waits for, each lane and pool.
  CREATE TABLE seats (
    name TEXT NOT NULL,
    held INTEGER NOT NULL,
    task TEXT NOT NULL,
    PRIMARY KEY (name, held, task)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE questions (
    id TEXT PRIMARY KEY,
    task TEXT NOT NULL,
    root TEXT NOT NULL,
    audience TEXT NOT NULL,
    body TEXT NOT NULL
  ) STRICT;
  CREATE INDEX questions_by_task ON questions (task);
  CREATE INDEX questions_by_root ON questions (root, id);

  -- The number of root tasks, so that no list has to count its rows.
  CREATE TABLE counts (
    owner TEXT NOT NULL,
    kind TEXT NOT NULL,
    status TEXT NOT NULL,
    listed INTEGER NOT NULL,
    archived INTEGER NOT NULL,
    n INTEGER NOT NULL,
    PRIMARY KEY (owner, kind, status, listed, archived)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE records (
    namespace TEXT NOT NULL,
    key TEXT NOT NULL,
    version INTEGER NOT NULL,
    task TEXT,
    value TEXT NOT NULL,
    PRIMARY KEY (namespace, key)
  ) STRICT;
  CREATE INDEX records_by_task ON records (task) WHERE task IS NOT NULL;
  `,
  `
  CREATE INDEX children_by_context ON tasks (owner, context, id)
    WHERE parent IS NOT NULL AND context IS NOT NULL;
  `,
  `
  CREATE TABLE feed (position INTEGER PRIMARY KEY, at INTEGER NOT NULL, entry TEXT NOT NULL) STRICT;
  `,
]
