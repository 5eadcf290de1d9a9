import { isFinished } from '@dsh-errand/plugin-kit'
import type { Task } from '@dsh-errand/tasks'
import { Archive, ArchiveRestore, GitBranch, Link, Pause, Play, Server, Timer } from 'lucide-react'
import type { ReactNode } from 'react'
import { useAction, useOperation } from '../../api/hooks.ts'
import type { RunDetail } from '../../api/operations/runs.ts'
import { lastLink, link } from '../../route.ts'
import { Button, CopyButton, IconButton } from '../../ui/button.tsx'
import { ConfirmButton, DeletePageButton } from '../../ui/dialog/confirm.tsx'
import { Badge, Problem } from '../../ui/feedback.tsx'
import { PageHeading, Spacer } from '../../ui/layout.tsx'
import { StatusBadge, statusOf } from '../../ui/status.tsx'
import { formatCount } from '../../ui/text/count.ts'
import { formatSpan, When } from '../../ui/text/time.tsx'
import { Elapsed } from '../tasks/elapsed.tsx'
import { Source } from '../tasks/source.tsx'
import { titleOf } from '../tasks/table.tsx'
import { ResumeButton } from './resume/resume.tsx'
import css from './task.module.css'
import { t } from './texts.ts'

function useParent({ parent }: Task) {
  const query = useOperation(
    'tasks.get',
    { id: parent ?? '', treeLimit: 0 },
    { enabled: parent !== null },
  )
  if (parent === null) return { href: lastLink(['tasks']), title: t('tasks') }
  return { href: link(['tasks', parent]), title: query.data?.task.title ?? '…' }
}

function Facts({ task }: { task: Task }) {
  const tokens = formatCount(task.usage.input + task.usage.output)
  return (
    <>
      <StatusBadge status={statusOf(task)} />
      {task.archived && <Badge>{t('archived')}</Badge>}
      <Source task={task} />
      <When at={task.createdAt} />
      <span title={t('worked', { time: formatSpan(task.activeMs) })} className={css.fact}>
        <Timer />
        <Elapsed task={task} />
      </span>
      {tokens && <span>{t('tokens', { count: tokens })}</span>}
      {task.hosts.length > 0 && (
        <span title={t('hosts')} className={css.fact}>
          <Server />
          {task.hosts.join(' → ')}
        </span>
      )}
      {task.refs.branch && (
        <span className={css.fact}>
          <GitBranch />
          {task.refs.branch}
        </span>
      )}
    </>
  )
}

/** The title, the facts and what can be done. `children` go at the end of the facts' line. */
export function Header({
  task,
  run,
  children,
}: {
  task: Task
  run: RunDetail | undefined
  children: ReactNode
}) {
  const { id, paused, archived } = task
  const [isRoot, ended] = [task.parent === null, isFinished(task)]
  const pause = useAction(paused ? 'tasks.continue' : 'tasks.pause')
  const archive = useAction(archived ? 'tasks.unarchive' : 'tasks.archive')
  return (
    <div className={css.header}>
      <PageHeading title={titleOf(task)} parent={useParent(task)}>
        <CopyButton
          icon={Link}
          label={t('copyLink')}
          text={new URL(link(['tasks', id]), location.origin).href}
        />
        {isRoot && ended && (
          <>
            <IconButton
              icon={archived ? ArchiveRestore : Archive}
              label={t(archived ? 'unarchive' : 'archive')}
              onClick={() => archive.mutate({ id })}
            />
            <DeletePageButton
              label={t('delete')}
              question={t('delete.question')}
              consequence={t('delete.consequence')}
              operation="tasks.delete"
              input={{ id }}
              leaveTo={() => lastLink(['tasks'])}
            />
          </>
        )}
        {isRoot && !ended && (
          <Button
            icon={paused ? Play : Pause}
            variant={paused ? 'primary' : 'outline'}
            onClick={() => pause.mutate({ id })}
          >
            {t(paused ? 'resume' : 'pause')}
          </Button>
        )}
        {!ended && (
          <ConfirmButton
            label={t('cancel')}
            question={t('cancel.question')}
            consequence={t('cancel.consequence')}
            dismiss={t('cancel.dismiss')}
            operation="tasks.cancel"
            input={{ id }}
          />
        )}
        {isRoot && ended && run && <ResumeButton run={run} />}
      </PageHeading>
      <div className={css.facts}>
        <Facts task={task} />
        <Spacer />
        {children}
      </div>
      <Problem error={pause.error ?? archive.error} />
    </div>
  )
}
