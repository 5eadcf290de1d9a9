import { isFinished } from '@dsh-errand/plugin-kit'
import type { Task } from '@dsh-errand/tasks'
import { GitPullRequest } from 'lucide-react'
import { quoted } from '../../shell-quote.ts'
import { Muted, Section } from '../../ui/layout.tsx'
import { Code } from '../../ui/text/code.tsx'
import css from './task.module.css'
import { t } from './texts.ts'

/** How to get a checkout's work: by its pull request, or else by merging its branch. */
export function TakeTheChange({ task }: { task: Task }) {
  const { pullRequest, branch } = task.refs
  if (pullRequest && /^https?:\/\//u.test(pullRequest)) {
    return (
      <Section title={t('pullRequest')}>
        <a href={pullRequest} target="_blank" rel="noreferrer" className={css.pullRequest}>
          <GitPullRequest />
          {pullRequest}
        </a>
      </Section>
    )
  }
  if (!isFinished(task) || !branch || !task.cwd) return null
  // Given only a name, git would take a tag that has it before the branch.
  const command = `git -C ${quoted(task.cwd)} merge ${quoted(`refs/heads/${branch}`)}`
  return (
    <Section title={t('take')}>
      <Code text={command} label={t('take.copy')} />
      <Muted>{t('take.hint', { branch })}</Muted>
    </Section>
  )
}
