import type { AuditEntry } from '@dsh-errand/endpoints'
import { accessName, LEVELS } from '../../../actions/access-field.tsx'
import { codeText, fieldNames, hostText } from '../../../messages/translate.ts'
import { link } from '../../../route.ts'
import { LinkButton } from '../../../ui/button.tsx'
import { Dialog } from '../../../ui/dialog/dialog.tsx'
import { Facts, Row, Stack } from '../../../ui/layout.tsx'
import { formatInstant } from '../../../ui/text/time.tsx'
import { answererText } from '../../task/work/activity.tsx'
import { peerName } from '../../tasks/source.tsx'
import { t } from '../texts.ts'

export function eventName({ kind, count }: AuditEntry): string {
  return `${t.find(`event.${kind}`) ?? kind}${count ? ` ×${count}` : ''}`
}

/** What an entry's `detail` holds depends on its kind. */
export function detailOf({ kind, detail = '', by }: AuditEntry): string {
  if (by) return answererText(by)
  if (detail === '') return ''
  if (kind.endsWith('.updated')) return fieldNames(detail.split(', '))
  if (kind === 'task.created') return t('audit.skill', { skill: detail })
  if (kind.startsWith('task.')) return codeText(detail)
  const access = LEVELS.find((level) => detail === `access: ${level}`)
  return access ? accessName(access) : hostText(detail)
}

export function AuditDialog({ entry, onClose }: { entry: AuditEntry; onClose: () => void }) {
  const { kind, at, endpoint, peer, address, task } = entry
  return (
    <Dialog title={eventName(entry)} onClose={onClose}>
      <Stack>
        <Facts
          facts={[
            [t('audit.when'), formatInstant(at)],
            [t('audit.event'), <code>{kind}</code>],
            [t('audit.endpoint'), endpoint],
            [t('peer'), peerName(peer)],
            [t('address'), address !== 'operator' && address],
            [t('audit.detail'), detailOf(entry)],
          ]}
        />
        {task && (
          <Row>
            <LinkButton href={link(['tasks', task])}>{t('console.task')}</LinkButton>
          </Row>
        )}
      </Stack>
    </Dialog>
  )
}
