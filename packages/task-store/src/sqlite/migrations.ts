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

  -- One row. session names the process that has the file open, and indexed is the last row of specs
  -- that the search index has.
  CREATE TABLE store (session TEXT, commits INTEGER NOT NULL, indexed INTEGER NOT NULL) STRICT;
  INSERT INTO store VALUES (NULL, 0, 0);

  -- The columns of tasks are now the fields of TaskRow.
  ALTER TABLE tasks ADD COLUMN lineage TEXT;
  ALTER TABLE tasks ADD COLUMN queue TEXT;
  ALTER TABLE tasks ADD COLUMN holds_lane INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE tasks ADD COLUMN last_wake INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE tasks ADD COLUMN caller_questions INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE tasks ADD COLUMN operator_questions INTEGER NOT NULL DEFAULT 0;

  -- Each turn is recovered, and each waiting task lined up, as when a worker is gone.
  UPDATE tasks SET pin = 'gone' WHERE pin IS NOT NULL
    OR id IN (SELECT root FROM tasks WHERE phase IN ('queued', 'admitted'));
  UPDATE tasks SET slot = 0, worker = iif(worker IS NULL, NULL, 'gone'),
    phase = CASE WHEN worker IS NOT NULL THEN 'parked' WHEN phase = 'idle' THEN phase ELSE 'paused' END,
    last_wake = coalesce((SELECT seq FROM sqlite_sequence WHERE name = 'wakes'), 0),
    (caller_questions, operator_questions) = (
      SELECT count(*) FILTER (WHERE audience = 'caller'), count(*) FILTER (WHERE audience = 'operator')
      FROM questions q WHERE q.root = tasks.id OR q.task = tasks.id)
    WHERE phase != 'done';

  -- A run names its first, which also spans a run that has been deleted.
  WITH RECURSIVE links AS MATERIALIZED (
    SELECT task, spec ->> 'continues' AS earlier FROM specs WHERE instr(spec, '"continues":"')
      AND spec ->> 'continues' IS NOT NULL
  ), chains (task, first) AS (
    SELECT task, earlier FROM links WHERE earlier NOT IN (SELECT task FROM links)
    UNION ALL SELECT l.task, c.first FROM links l JOIN chains c ON l.earlier = c.task
  )
  UPDATE tasks SET lineage = coalesce(nullif(body ->> '$.refs.firstRun', id), first)
    FROM chains WHERE task = id;

  DROP TABLE seats;
  DROP INDEX tasks_admitted;
  DROP INDEX tasks_by_worker;
  CREATE INDEX tasks_active ON tasks (lane, holds_lane DESC, id) WHERE phase NOT IN ('idle', 'done');
  CREATE INDEX tasks_by_queue ON tasks (queue, id) WHERE queue IS NOT NULL;
  CREATE INDEX tasks_by_lineage ON tasks (lineage) WHERE lineage IS NOT NULL;

  ALTER TABLE wakes RENAME TO old_wakes;
  CREATE TABLE wakes (
    task TEXT NOT NULL,
    id INTEGER NOT NULL,
    urgent INTEGER NOT NULL,
    wake TEXT NOT NULL,
    PRIMARY KEY (task, id)
  ) STRICT, WITHOUT ROWID;
  INSERT INTO wakes SELECT task, id, urgent, wake FROM old_wakes;
  DROP TABLE old_wakes;

  -- The search index needs a number for each row that VACUUM leaves alone.
  ALTER TABLE specs RENAME TO old_specs;
  CREATE TABLE specs (
    n INTEGER PRIMARY KEY,
    task TEXT NOT NULL UNIQUE,
    search TEXT NOT NULL,
    spec TEXT NOT NULL
  ) STRICT;
  -- A run was found by the id of its first, which was among its words.
  INSERT INTO specs (task, search, spec)
    SELECT task, replace(search, char(10) || coalesce(lineage, id), ''), spec
    FROM old_specs JOIN tasks ON id = task;
  DROP TABLE old_specs;
  -- Of a prompt, a command or a message, no more than the title was among them.
  UPDATE specs SET search = search || char(10) || fold(substr(text, 1, 100000))
    FROM (SELECT id, spec ->> ('$.settings.' || CASE kind
        WHEN 'agent' THEN 'prompt' WHEN 'shell' THEN 'run' ELSE 'message' END) AS text
      FROM tasks JOIN specs ON task = id
      WHERE parent IS NULL AND kind IN ('agent', 'shell', 'a2a') AND json_valid(spec))
    WHERE task = id AND typeof(text) = 'text';
  CREATE VIRTUAL TABLE trigrams USING fts5 (
    text, content = '', detail = none, columnsize = 0, tokenize = 'trigram case_sensitive 1'
  );
  INSERT INTO trigrams (trigrams, rank) VALUES ('secure-delete', 1);
  `,
]
