import { isFinished } from '@dsh-errand/plugin-kit'
import type { Json, Part, Task } from '@dsh-errand/tasks'
import { useMutation } from '@tanstack/react-query'
import { MessageSquare } from 'lucide-react'
import type { TaskDetail } from '../../../api/operations/tasks.ts'
import { FileChips } from '../../../files/chips.tsx'
import { openSession } from '../../../host/sessions.ts'
import { fieldsOf, textOf } from '../../../json.ts'
import { hostText } from '../../../messages/translate.ts'
import { Button, CopyButton } from '../../../ui/button.tsx'
import { Disclosure } from '../../../ui/disclosure.tsx'
import { Notice, Problem } from '../../../ui/feedback.tsx'
import { Muted, Section } from '../../../ui/layout.tsx'
import { Clamp } from '../../../ui/text/clamp.tsx'
import { Fields, Value } from '../../../ui/text/value.tsx'
import { TaskTable } from '../../tasks/table.tsx'
import { useLog } from '../queries.ts'
import { t } from '../texts.ts'
import { Activity, Printed } from './activity.tsx'
import { Failure } from './failure.tsx'
import { EMPTY_LOG, type Log } from './log.ts'

export function SessionButton({ session }: { session: string | undefined }) {
  const opening = useMutation({
    async mutationFn(id: string) {
      if (!(await openSession(id))) throw new Error(t('sessionGone'))
    },
  })
  if (!session) return null
  return (
    <>
      <Button small icon={MessageSquare} onClick={() => opening.mutate(session)}>
        {t('session')}
      </Button>
      <Problem error={opening.error} />
    </>
  )
}

function Input({ task: { settings, parent, brief } }: { task: Task }) {
  if (textOf(settings) === '{}') return null
  const fields = <Fields value={settings} />
  // A root's brief is what it was asked, and its settings matter less.
  if (parent === null && brief.text) return <Disclosure title={t('settings')}>{fields}</Disclosure>
  return (
    <Section title={t('input')}>
      <Clamp height={200}>{fields}</Clamp>
    </Section>
  )
}

/** The output, or until there is one, the answer so far. */
function outputOf({ kind, output }: Task, log: Log): Json {
  // What a command printed is in its log, and who answered is in the activity.
  if (kind === 'shell' && output !== null && log.printed)
    return { ...fieldsOf(output), stdout: '', stderr: '' }
  if (kind === 'human' && output !== null) {
    const { choice, comment } = fieldsOf(output)
    return { choice, comment }
  }
  // A call by a model's tool keeps its whole report, of which the text is the answer.
  const { text, taskId } = fieldsOf(output)
  if (kind === 'a2a' && text && taskId !== undefined) return text
  return output ?? (log.text || null)
}

function Output({ task, log }: { task: Task; log: Log }) {
  const output = outputOf(task, log)
  const parts: Part[] = log.artifacts.flatMap((artifact) => artifact.parts)
  const files = parts.flatMap((part) => ('file' in part ? part.file : []))
  const others = parts
    .flatMap((part) => ('file' in part ? [] : ['text' in part ? part.text : part.data]))
    .filter((value) => value !== output)
  if (output === null && parts.length === 0) return null
  const flat = task.kind === 'shell' || task.kind === 'human'
  return (
    <Section
      title={t('output')}
      actions={typeof output === 'string' && <CopyButton text={output} label={t('copyOutput')} />}
    >
      {output !== null && (flat ? <Fields value={output} /> : <Value value={output} />)}
      {others.map((value, index) => (
        <Value key={index} value={value} />
      ))}
      <FileChips task={task.id} files={files} />
    </Section>
  )
}

/** What one task was given, is doing and has made. A run's visit is shown the same way. */
export function Work({ detail: { task, tree } }: { detail: TaskDetail }) {
  const log = useLog(task.id).data ?? EMPTY_LOG
  const ended = isFinished(task)
  const subtasks = tree.filter(({ parent }) => parent === task.id)
  return (
    <>
      {task.missingExecutor && (
        <Notice tone="warning">{t('missingExecutor', { kind: task.missingExecutor })}</Notice>
      )}
      {task.error && <Failure error={task.error} />}
      <Input task={task} />
      <Activity log={log} ended={ended} />
      <Printed log={log} />
      <Output task={task} log={log} />
      {!ended && log.status && <Muted>{hostText(log.status)}</Muted>}
      {subtasks.length > 0 && (
        <Section title={t('subtasks')}>
          <TaskTable tasks={subtasks} />
        </Section>
      )}
    </>
  )
}
