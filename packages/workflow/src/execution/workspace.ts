/** The directory that a run's steps work in: made ready before them. */
import { mkdir, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import type { JsonObject } from '@dsh-errand/plugin-kit'
import type { Brief, Task } from '@dsh-errand/tasks'
import { copyInto, relocated } from '../attachments/attachments.ts'
import { createInbox } from '../attachments/inbox.ts'
import type { RunSnapshot } from '../start/snapshot.ts'

/** Safe to repeat until the first step has started. */
export async function openWorkspace(snapshot: RunSnapshot, task: Task) {
  const { checkout, inbox, files, briefFile } = snapshot
  if (inbox && (checkout || briefFile || files.some(({ path }) => path))) {
    await createInbox(inbox)
    await copyInto(inbox, files)
  }
  if (briefFile) {
    await mkdir(dirname(briefFile), { recursive: true })
    await writeFile(briefFile, task.brief.text)
  }
}

/** The `shell` settings of a checkout's setup, if it has one. */
export function setupOf({ definition, inbox }: RunSnapshot): JsonObject | undefined {
  const setup = definition.workflow.checkout?.setup
  if (!setup || !inbox) return undefined
  if (typeof setup === 'object') return setup
  // The sandbox keeps the home directory read-only, and npm stops if it cannot write its cache.
  return { run: setup, env: { npm_config_cache: join(inbox, '.npm') } }
}

/** These put a brief in a prompt, show it or leave it unread, so a long one's opening will do. */
const TAKE_OPENING = ['agent', 'human', 'shell', 'wait']

/** The run's brief as a step with this action gets it. */
export function briefOfStep(snapshot: RunSnapshot, action: JsonObject): Brief {
  const { given, files, inbox, briefFile } = snapshot
  const whole = TAKE_OPENING.some((kind) => kind in action) ? undefined : given.wholeBrief
  const text = whole ?? given.brief
  const placed = inbox ? relocated(files, inbox) : [...files]
  // An agent that is confined to its directory can read outside it only the files that it is given.
  if (briefFile && !inbox && !whole) placed.push({ name: basename(briefFile), path: briefFile })
  return placed.length > 0 ? { text, files: placed } : { text }
}
