/**
 * Migration N takes the schema from version N - 1 to N. A released one never changes: add another.
 *
 * Values are JSON in `text`, since `jsonb` refuses NUL and half a surrogate pair. What users name is
 * indexed by its hash, since an index entry has room for 2,704 bytes.
 */
export const MIGRATIONS = [
  `
  -- phase: idle (nothing to do), queued (woken; waits for its lane, pools or an end to the pause),
  -- admitted (holds those; waits in its queue for a worker), running, parked, done.
  -- worker is set from the start of a turn to its end, whatever the phase.
  -- job and timer are ids in pg-boss. away is the absent host that its last turn should have had.
  CREATE TABLE errand.tasks (
    id text COLLATE "C" PRIMARY KEY,
    root text COLLATE "C" NOT NULL,
    parent text COLLATE "C",
    kind text NOT NULL,
    owner text NOT NULL,
    context text,
    key text,
    lane text,
    pools text NOT NULL,
    place text,
    ignores_pause boolean NOT NULL,
    listed boolean NOT NULL,
    created_at bigint NOT NULL,
    archived boolean NOT NULL,
    paused boolean NOT NULL,
    pin text,
    status text NOT NULL,
    started boolean NOT NULL,
    outcome text,
    changed_at bigint NOT NULL,
    seq integer NOT NULL,
    phase text NOT NULL,
    urgent boolean NOT NULL,
    queue text,
    job uuid,
    timer uuid,
    worker text,
    slot boolean NOT NULL,
    epoch integer NOT NULL,
    running_since bigint,
    hosts text[] NOT NULL,
    away text,
    body text NOT NULL
  ) WITH (fillfactor = 80);
  CREATE UNIQUE INDEX tasks_by_key ON errand.tasks (owner, md5(key)) WHERE key IS NOT NULL;
  CREATE INDEX tasks_by_parent ON errand.tasks (parent, id) WHERE parent IS NOT NULL;
  CREATE INDEX tasks_by_root ON errand.tasks (root);
  CREATE INDEX roots_by_status ON errand.tasks (status, changed_at, id) WHERE parent IS NULL;
  CREATE INDEX roots_by_owner ON errand.tasks (owner, status, changed_at, id) WHERE parent IS NULL;
  CREATE INDEX roots_by_context ON errand.tasks (owner, md5(context), status, changed_at, id)
    WHERE parent IS NULL AND context IS NOT NULL;
  CREATE INDEX tasks_by_queue ON errand.tasks (queue, id) WHERE queue IS NOT NULL;
  CREATE INDEX tasks_by_worker ON errand.tasks (worker) WHERE worker IS NOT NULL;
  CREATE INDEX tasks_by_place ON errand.tasks (place) WHERE place IS NOT NULL;
  CREATE INDEX tasks_tied ON errand.tasks (place) WHERE place IS NOT NULL AND outcome IS NULL;
  CREATE INDEX tasks_away ON errand.tasks (away) WHERE away IS NOT NULL;

  -- Apart from tasks, so that a long brief is not written again with each turn.
  CREATE TABLE errand.specs (
    task text COLLATE "C" PRIMARY KEY,
    search text NOT NULL,
    spec text NOT NULL
  );

  CREATE TABLE errand.events (
    task text COLLATE "C" NOT NULL,
    seq integer NOT NULL,
    at bigint NOT NULL,
    event text NOT NULL,
    PRIMARY KEY (task, seq)
  );

  CREATE TABLE errand.wakes (
    id bigserial NOT NULL,
    task text COLLATE "C" NOT NULL,
    urgent boolean NOT NULL,
    wake text NOT NULL,
    PRIMARY KEY (task, id)
  );

  -- Who holds, and who waits for, each lane and pool.
  CREATE TABLE errand.seats (
    task text COLLATE "C" NOT NULL,
    name text NOT NULL,
    size bigint NOT NULL,
    lane boolean NOT NULL,
    held boolean NOT NULL,
    PRIMARY KEY (task, name)
  );
  CREATE INDEX seats_by_name ON errand.seats (name, held, task);

  -- Seats the oldest tasks that wait under these names and have room under all of theirs. A task
  -- passes no older one in its lane. The loop is here so that it costs one round trip.
  CREATE FUNCTION errand.admit(names text[]) RETURNS SETOF text LANGUAGE plpgsql AS $$
  DECLARE
    opened text;
    waiting record;
  BEGIN
    FOREACH opened IN ARRAY names LOOP
      FOR waiting IN
        SELECT task, size FROM errand.seats WHERE name = opened AND NOT held ORDER BY task
      LOOP
        EXIT WHEN (SELECT count(*) FROM errand.seats WHERE name = opened AND held) >= waiting.size;
        CONTINUE WHEN EXISTS (
          SELECT FROM errand.seats own WHERE own.task = waiting.task AND NOT own.held AND (
            (SELECT count(*) FROM errand.seats WHERE name = own.name AND held) >= own.size
            OR own.lane AND own.task >
              (SELECT min(task) FROM errand.seats WHERE name = own.name AND NOT held)));
        UPDATE errand.seats SET held = TRUE WHERE task = waiting.task AND NOT held;
        RETURN NEXT waiting.task;
      END LOOP;
    END LOOP;
  END $$;

  CREATE TABLE errand.questions (
    id text COLLATE "C" PRIMARY KEY,
    task text COLLATE "C" NOT NULL,
    root text COLLATE "C" NOT NULL,
    audience text NOT NULL,
    body text NOT NULL
  );
  CREATE INDEX questions_by_task ON errand.questions (task);
  CREATE INDEX questions_by_root ON errand.questions (root, id);

  -- The number of root tasks, so that no list has to count its rows.
  CREATE TABLE errand.counts (
    owner text NOT NULL,
    kind text NOT NULL,
    status text NOT NULL,
    listed boolean NOT NULL,
    archived boolean NOT NULL,
    n bigint NOT NULL,
    PRIMARY KEY (owner, kind, status, listed, archived)
  ) WITH (fillfactor = 50);

  CREATE TABLE errand.records (
    namespace text NOT NULL,
    key text COLLATE "C" NOT NULL,
    version bigint NOT NULL,
    task text COLLATE "C",
    value text NOT NULL
  );
  CREATE UNIQUE INDEX records_by_key ON errand.records (namespace, left(key, 500), md5(key));
  CREATE INDEX records_by_task ON errand.records (task) WHERE task IS NOT NULL;

  -- The processes that run only their own trees, such as errand run, do not count for a state.
  CREATE TABLE errand.hosts (
    name text COLLATE "C" PRIMARY KEY,
    state text NOT NULL,
    since bigint NOT NULL,
    seen_at bigint NOT NULL
  );

  -- lease is the id of the pg-boss job that it keeps alive.
  CREATE TABLE errand.workers (
    id text PRIMARY KEY,
    host text NOT NULL,
    slots integer NOT NULL,
    pinned_only boolean NOT NULL,
    lease uuid NOT NULL
  );

  CREATE TABLE errand.places (name text PRIMARY KEY, host text NOT NULL, occupied boolean NOT NULL);
  CREATE INDEX places_by_host ON errand.places (host);

  CREATE TABLE errand.files (
    root text COLLATE "C" NOT NULL,
    path text NOT NULL,
    host text NOT NULL,
    bytes bytea NOT NULL
  );
  CREATE UNIQUE INDEX files_by_path ON errand.files (md5(path), root);
  CREATE INDEX files_by_root ON errand.files (root);

  -- Each process's last commit, by which it learns the fate of one whose answer was lost.
  CREATE TABLE errand.writers (
    id text PRIMARY KEY,
    commit bigint NOT NULL,
    at bigint NOT NULL
  ) WITH (fillfactor = 50);
  `,
  `
  CREATE INDEX children_by_context ON errand.tasks (owner, md5(context), id)
    WHERE parent IS NOT NULL AND context IS NOT NULL;
  `,
  `
  CREATE TABLE errand.feed (
    position bigserial PRIMARY KEY,
    at bigint NOT NULL,
    entry text NOT NULL
  );
  `,
]
