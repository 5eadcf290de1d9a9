import { randomUUID } from 'node:crypto'
import { join, resolve } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { ErrandError, type JsonObject } from '@dsh-errand/plugin-kit'
import type { Proposal, TaskFile } from '@dsh-errand/tasks'
import type { Again, Given } from '@dsh-errand/workflow-graph'
import { RunAttachments, checkCount, copyInto, relocated } from '../attachments/attachments.ts'
import { inboxOf } from '../attachments/inbox.ts'
import type { Uploads } from '../attachments/uploads.ts'
import { directoryOf, isInClone, planFirst, planNext, type Checkout } from '../checkout/plan.ts'
import { graphLibrary } from '../graph-library.ts'
import type { CheckedWorkflow } from '../library/loader.ts'
import type { WorkflowSettings } from '../settings.ts'
import { abridge, isLong } from './brief.ts'
import type { EarlierRun } from './earlier.ts'
import { gatherInputs, mapFiles } from './inputs.ts'

/** All that is settled when a run starts. It is stored once, in the run's memo. */
export type RunSnapshot = {
  version: 1
  definition: CheckedWorkflow
  /** The run, this one or one above it, whose memo holds the definitions of sub-workflows. */
  top: string
  /** The run that began this history of resumes and reruns. */
  first: string
  /** Each file is the name of one of `files`, or an absolute path. */
  inputs: JsonObject
  /** The originals, which no step changes. */
  files: TaskFile[]
  /** The folder that steps find copies of `files` in. With none they use the originals. */
  inbox: string | null
  /** Holds the whole text of a long brief. */
  briefFile: string | null
  /** Where the steps work. */
  cwd: string | null
  checkout: Checkout | null
  /** What expressions read. */
  given: Given
  /** Starts the names of the steps' conversations. A peer cannot guess it. */
  conversations: string
  takesUp: TakesUp | null
}

/** Whose results a run adopts, and which. */
export type TakesUp = { run: string; attempt: number; again: Again }

export interface NewRun extends Omit<Proposal<WorkflowSettings>, 'origin'> {
  definition: CheckedWorkflow
  top: string
  /** A folder for this run alone, inside its root's. */
  folder: string
  isRoot: boolean
  earlier: EarlierRun | undefined
  /** It adopts none of the earlier run's results. */
  fresh?: boolean
}

/** Checks all that a run is given. It writes only to the run's own folder. */
export async function takeSnapshot(run: NewRun, uploads: Uploads): Promise<RunSnapshot> {
  const { id, definition, brief, earlier } = run
  const foreign = run.owner !== 'operator'
  const attachments = new RunAttachments()
  if (run.isRoot) checkCount(brief.files ?? [])
  for (const file of brief.files ?? []) await attachments.add(file)
  const inputs = await gatherInputs(run, attachments, uploads)
  if (run.isRoot) checkCount(attachments.files)
  const first = earlier?.snapshot.first ?? id
  const checkout = await planCheckout(run, { brief: brief.text, inputs, run: { id, first } })
  const cwd = checkout ? directoryOf(checkout) : run.cwd

  // A sub-workflow's files are its parent's. A peer's stay out of a directory that others can read.
  const store = join(run.folder, 'files')
  const files = run.isRoot ? relocated(attachments.files, store) : attachments.files
  if (run.isRoot) await copyInto(store, attachments.files)
  const inbox = cwd && (checkout || (run.isRoot && !foreign)) ? inboxOf(cwd, id) : null
  const placed = inbox ? relocated(files, inbox) : files
  const pathOf = ({ path, url }: TaskFile) => path ?? url ?? ''
  const briefFile = isLong(brief.text)
    ? resolve(inbox ?? store, attachments.reserve('brief.md'))
    : null

  return {
    version: 1,
    definition,
    top: run.top,
    first,
    inputs,
    files,
    inbox,
    briefFile,
    cwd,
    checkout,
    given: {
      brief: briefFile ? abridge(brief.text, briefFile) : brief.text,
      ...(briefFile && { wholeBrief: brief.text }),
      inputs: await mapFiles(definition.workflow, inputs, (value) => {
        const file = placed.find(({ name }) => name === value)
        return file ? pathOf(file) : (value as string)
      }),
      files: placed.map(pathOf),
      run: { id, first, cwd: cwd ?? undefined, branch: checkout?.branch },
    },
    // A DSH session cannot change its directory.
    conversations: earlier?.snapshot.cwd === cwd ? earlier.snapshot.conversations : randomUUID(),
    takesUp: earlier && !run.fresh ? earlier.takesUp : null,
  }
}

async function planCheckout(run: NewRun, given: Given): Promise<Checkout | null> {
  const wanted = run.definition.workflow.checkout
  if (!wanted) return null
  const home = join(run.folder, 'checkout')
  const { earlier } = run
  if (earlier?.snapshot.checkout) {
    const { snapshot, task, hasSteps } = earlier
    const before = snapshot.definition.workflow.checkout
    const isMoved = !isDeepStrictEqual({ ...wanted, setup: '' }, { ...before, setup: '' })
    // Until a step has run, an edited file can still choose where the work starts and goes.
    const startsOver = isMoved && !hasSteps && !isInClone(earlier.snapshot.checkout, task)
    if (!startsOver) return planNext(earlier.snapshot.checkout, task, home)
  }
  if (!run.cwd) {
    throw new ErrandError(
      'not-a-repository',
      'The workflow asks for a checkout, so it needs a cwd.',
    )
  }
  const { render } = await graphLibrary()
  const text = (template: string | undefined) => {
    const value = render(template ?? '', given) ?? ''
    return (typeof value === 'string' ? value : JSON.stringify(value)) || undefined
  }
  const pullRequest = text(wanted.pullRequest)
  if (pullRequest !== undefined && text(wanted.base) !== undefined)
    throw new ErrandError(
      'invalid-workflow',
      'A checkout starts from a base or a pullRequest, not both.',
    )
  const asked = { base: text(wanted.base), branch: text(wanted.branch), pullRequest }
  return planFirst({ id: run.id, workflow: run.definition.id, cwd: run.cwd, home }, asked)
}
