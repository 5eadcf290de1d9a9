import { TURN_JOBS } from '../turns/jobs.ts'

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
  -- A host of 0.1.0 or 0.2.0 may still be running. It reads tasks, or writes workers or writers, in
  -- each of its commits, so those names stay, and tell it why it can do no more.
  ALTER TABLE errand.tasks RENAME TO task_rows;
  CREATE TABLE errand.no_tasks (LIKE errand.task_rows);
  CREATE FUNCTION errand.refuse() RETURNS boolean STABLE LANGUAGE plpgsql AS $$ BEGIN
    RAISE 'a newer Errand has upgraded it, so this host takes no more work. Upgrade Errand here';
  END $$;
  CREATE VIEW errand.tasks AS SELECT * FROM errand.no_tasks WHERE errand.refuse();
  ALTER TABLE errand.workers ADD CHECK (errand.refuse()) NOT VALID;
  ALTER TABLE errand.writers ADD CHECK (errand.refuse()) NOT VALID;

  CREATE INDEX jobs_by_group ON ${TURN_JOBS} (group_id, priority DESC, created_on)
    WHERE state < 'active' AND group_id IS NOT NULL;
  CREATE INDEX jobs_by_heartbeat ON ${TURN_JOBS} (heartbeat_on) WHERE state = 'active';

  -- A worker counts as running until its heartbeat expires.
  CREATE TABLE errand.heartbeats (
    worker text PRIMARY KEY,
    host text NOT NULL,
    slots integer NOT NULL,
    pinned_only boolean NOT NULL,
    expires_at timestamptz NOT NULL
  ) WITH (fillfactor = 50);
  INSERT INTO errand.heartbeats
    SELECT w.id, host, slots, pinned_only, heartbeat_on + heartbeat_seconds * interval '1s'
    FROM errand.workers w JOIN errand_jobs.job j ON j.name = 'leases' AND j.id = w.lease
    WHERE j.state = 'active';

  -- phase is now idle, paused, behind (in its lane), ready, running, parked or done.
  -- job, lease and timer are ids in pg-boss. seats has its number under each limit, as JSON.
  ALTER TABLE errand.task_rows DROP queue,
    ADD lineage text COLLATE "C",
    ADD caller_questions integer NOT NULL DEFAULT 0,
    ADD operator_questions integer NOT NULL DEFAULT 0,
    ADD holds_lane boolean NOT NULL DEFAULT FALSE,
    ADD due_at double precision,
    ADD last_wake bigint NOT NULL DEFAULT 0,
    ADD lease uuid,
    ADD seats text NOT NULL DEFAULT '{}';
  UPDATE errand.task_rows t SET job = NULL, slot = FALSE,
    phase = CASE WHEN phase IN ('idle', 'running') THEN phase WHEN worker IS NOT NULL THEN 'parked'
      WHEN lane IS NULL OR urgent OR NOT ignores_pause
        AND (SELECT paused FROM errand.task_rows WHERE id = t.root) THEN 'paused' ELSE 'behind' END,
    lease = CASE WHEN worker IS NOT NULL THEN gen_random_uuid() END,
    holds_lane = worker IS NOT NULL AND EXISTS
      (SELECT FROM errand.seats WHERE task = t.id AND lane AND held),
    last_wake = (SELECT last_value FROM errand.wakes_id_seq),
    due_at = (SELECT extract(epoch FROM start_after) * 1000 FROM errand_jobs.job
      WHERE name = 'alarms' AND id = t.timer),
    (caller_questions, operator_questions) = (
      SELECT count(*) FILTER (WHERE audience = 'caller'), count(*) FILTER (WHERE audience = 'operator')
      FROM errand.questions WHERE task = t.id OR root = t.id)
  WHERE phase != 'done';
  -- A run names its first, which also spans a run that has been deleted. json refuses the escapes of
  -- NUL and of half a surrogate pair, so all escapes become blanks.
  CREATE FUNCTION errand.parse(text) RETURNS json LANGUAGE sql
    AS $$ SELECT regexp_replace($1, '\\\\u[0-9a-f]{4}', '\\\\u0020', 'g')::json $$;
  WITH RECURSIVE links AS MATERIALIZED (
    SELECT task, errand.parse(spec) ->> 'continues' AS earlier FROM errand.specs WHERE
      CASE WHEN strpos(spec, '"continues":"') > 0 THEN errand.parse(spec) ->> 'continues' IS NOT NULL END
  ), chains (task, first) AS (
    SELECT task, earlier FROM links l WHERE NOT EXISTS (SELECT FROM links WHERE task = l.earlier)
    UNION ALL SELECT l.task, c.first FROM links l JOIN chains c ON l.earlier = c.task
  )
  UPDATE errand.task_rows SET lineage = coalesce(nullif(errand.parse(body) #>> '{refs,firstRun}', id), first)
    FROM chains WHERE task = id;
  -- A run was found by the id of its first. Of a prompt, a command or a message, only the title was.
  UPDATE errand.specs s SET search = replace(search, chr(10) || coalesce(lineage, id), '')
    FROM errand.task_rows t WHERE id = task AND strpos(search, chr(10) || coalesce(lineage, id)) > 0;
  UPDATE errand.specs SET search = search || chr(10)
      || lower(CASE getdatabaseencoding() WHEN 'UTF8' THEN normalize(text, NFKC) ELSE text END)
    FROM (SELECT id, left(errand.parse(spec) -> 'settings' ->> CASE kind
        WHEN 'agent' THEN 'prompt' WHEN 'shell' THEN 'run' ELSE 'message' END, 100000) AS text
      FROM errand.task_rows JOIN errand.specs ON task = id
      WHERE parent IS NULL AND kind IN ('agent', 'shell', 'a2a')) said
    WHERE task = id AND text IS NOT NULL;
  DROP FUNCTION errand.parse;

  DROP INDEX errand.tasks_by_worker;
  CREATE INDEX turns_by_owner ON errand.task_rows (owner) WHERE worker IS NOT NULL;
  CREATE INDEX tasks_by_lineage ON errand.task_rows (lineage) WHERE lineage IS NOT NULL;
  CREATE INDEX tasks_behind ON errand.task_rows (md5(lane), id) WHERE phase = 'behind';
  ALTER TABLE errand.task_rows ADD CONSTRAINT one_in_a_lane
    EXCLUDE (md5(lane) WITH =) WHERE (holds_lane) DEFERRABLE;

  -- Alarms line up what was waiting, and take over each turn once its old host must have stopped it.
  DELETE FROM errand_jobs.job WHERE name != 'alarms' OR data ? 'worker';
  INSERT INTO errand_jobs.job (name, data, start_after, keep_until)
    SELECT 'alarms', jsonb_strip_nulls(jsonb_build_object('task', id, 'job', lease)),
      coalesce(expires_at, now()), now() + interval '68 years'
    FROM errand.task_rows LEFT JOIN errand.heartbeats USING (worker) WHERE phase NOT IN ('idle', 'done');
  TRUNCATE errand.workers, errand.writers;
  DROP SEQUENCE errand.wakes_id_seq CASCADE;

  DROP FUNCTION errand.admit;
  DROP TABLE errand.seats;
  CREATE TABLE errand.seats (name text COLLATE "C", number bigint, PRIMARY KEY (name, number));

  -- Each connection counts in rows of its own.
  ALTER TABLE errand.counts ADD writer integer NOT NULL DEFAULT 0, DROP CONSTRAINT counts_pkey,
    ADD PRIMARY KEY (owner, status, kind, listed, archived, writer);

  -- Each process's last commit, by which it learns the fate of one whose answer was lost.
  CREATE TABLE errand.last_commits (LIKE errand.writers INCLUDING INDEXES) WITH (fillfactor = 50);

  -- An entry gets its position from the first reader to see it.
  CREATE TABLE errand.feed (id bigserial, position bigint UNIQUE, at bigint NOT NULL, entry text NOT NULL);
  CREATE FUNCTION errand.number_feed() RETURNS void LANGUAGE plpgsql
  SET enable_seqscan = off SET enable_bitmapscan = off AS $$ BEGIN
    IF NOT EXISTS (SELECT FROM errand.feed WHERE position IS NULL) THEN RETURN; END IF;
    PERFORM pg_advisory_xact_lock(hashtextextended('errand.feed', 0));
    UPDATE errand.feed SET position = numbered.position FROM (
      SELECT ctid, row_number() OVER (ORDER BY id) +
        (SELECT coalesce(max(position), 0) FROM errand.feed) AS position
      FROM errand.feed WHERE position IS NULL) numbered WHERE feed.ctid = numbered.ctid;
  END $$;
  CREATE TABLE errand.secrets (name text PRIMARY KEY, value text NOT NULL);
  CREATE TABLE errand.setups (host text PRIMARY KEY, setup text NOT NULL);

  -- pg_trgm needs no superuser. Where it cannot be had, a search reads every root's text.
  DO $$ BEGIN
    CREATE EXTENSION IF NOT EXISTS pg_trgm SCHEMA errand;
    EXECUTE format('CREATE INDEX specs_by_words ON errand.specs USING gin (search %s.gin_trgm_ops)
      WHERE search != %L', (SELECT extnamespace::regnamespace FROM pg_extension WHERE extname = 'pg_trgm'), '');
  EXCEPTION WHEN insufficient_privilege OR feature_not_supported OR undefined_file THEN NULL;
  END $$;
  `,
]
