/** The Files and Changes views of a task. */
import { isFinished } from '@dsh-errand/plugin-kit'
import type { Task } from '@dsh-errand/tasks'
import { useOffered, useOperation } from '../../api/hooks.ts'
import type { RunDetail } from '../../api/operations/runs.ts'
import { FileBrowser } from '../../files/browser.tsx'
import { DiffView } from '../../files/diff.tsx'
import { setQuery } from '../../route.ts'
import { Loaded, Notice } from '../../ui/feedback.tsx'
import { t } from './texts.ts'

/** A step that writes a file announces nothing. */
const LOOK_AGAIN_MS = 2000

const watching = (task: Task) => !isFinished(task) && LOOK_AGAIN_MS

export function Changes({ task }: { task: Task }) {
  const diff = useOperation('runs.diff', { id: task.id }, { fresh: true, everyMs: watching(task) })
  return <Loaded query={diff}>{(found) => <DiffView diff={found} />}</Loaded>
}

interface FilesProps {
  task: Task
  run: RunDetail | undefined
  path: string | null
}

export function Files({ task, run, path }: FilesProps) {
  // A step works in the checkout of the run above it.
  const isStep = useOffered()('runs.get') && task.parent !== null && !run?.checkout
  const parent = useOperation('runs.get', { id: task.parent ?? '' }, { enabled: isStep })
  const root = useOperation('runs.get', { id: task.root }, { enabled: isStep })
  if (isStep && (parent.isPending || root.isPending)) return null
  const owner = [run, parent.data, root.data].find((one) => one?.checkout)
  const isSaved = owner && isFinished(owner) && owner.checkout?.path === null
  return (
    <>
      {isSaved && (
        <Notice>
          {owner.branch ? t('files.saved', { branch: owner.branch }) : t('files.unchanged')}
        </Notice>
      )}
      <FileBrowser
        from={
          owner
            ? { operation: 'runs.read', id: owner.id }
            : { operation: 'tasks.read', id: task.id }
        }
        path={path ?? (owner ? '.' : (run?.workdir ?? '.'))}
        everyMs={watching(task)}
        onOpen={(next) => setQuery({ path: next }, { push: true })}
      />
    </>
  )
}
