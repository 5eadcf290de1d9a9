import { Inbox } from 'lucide-react'
import { link } from '../../route.ts'
import { MAX_WAITING, useWaiting } from '../../shell/waiting.tsx'
import { LinkButton } from '../../ui/button.tsx'
import { Empty, Loaded, Notice } from '../../ui/feedback.tsx'
import { PageBody, PageHeading } from '../../ui/layout.tsx'
import { Questions } from './question.tsx'
import { t } from './texts.ts'

export function InboxPage() {
  return (
    <PageBody narrow>
      <PageHeading title={t('title')} />
      <Loaded query={useWaiting()}>
        {({ questions }) => (
          <>
            <Questions
              questions={questions}
              sourceOf={({ rootTitle, taskTitle }) => [rootTitle, taskTitle]}
            />
            {questions.length === 0 && (
              <Empty icon={Inbox} title={t('empty')} hint={t('empty.hint')}>
                <LinkButton href={link(['tasks'])}>{t('toTasks')}</LinkButton>
              </Empty>
            )}
            {questions.length >= MAX_WAITING && (
              <Notice>{t('more', { count: MAX_WAITING })}</Notice>
            )}
          </>
        )}
      </Loaded>
    </PageBody>
  )
}
