import { Pencil, Trash2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { hostText } from '../../messages/translate.ts'
import { Button, IconButton } from '../../ui/button.tsx'
import { DeclaredBadge } from '../../ui/declared.tsx'
import { ConfirmButton } from '../../ui/dialog/confirm.tsx'
import { Badge, Notice, Problem } from '../../ui/feedback.tsx'
import { Card, Muted, Row, Spacer } from '../../ui/layout.tsx'
import { t } from './texts.ts'

interface Props {
  name: string
  source: string
  about: string
  /** What the host knows to be wrong with it. */
  problem: string | null | undefined
  test: { run: () => void; isPending: boolean; error: Error | null; passed: string | undefined }
  form: (close: () => void) => ReactNode
  /** `warning` says what uses it. */
  removal: { operation: 'notify.remove' | 'forges.remove'; consequence: string; warning: ReactNode }
}

/** A channel or a forge: what it is, whether it works, and what can be done with it. */
export function ConnectionCard({ name, source, about, problem, test, form, removal }: Props) {
  const [editing, setEditing] = useState(false)
  const failing = Boolean(problem ?? test.error)
  return (
    <Card label={name}>
      <Row>
        <strong>{name}</strong>
        <DeclaredBadge source={source} />
        {failing && <Badge tone="danger">{t('failing')}</Badge>}
        <Spacer />
        <Button small disabled={test.isPending} onClick={test.run}>
          {t('test')}
        </Button>
        {source === 'catalog' && (
          <>
            <IconButton icon={Pencil} label={t('edit')} onClick={() => setEditing(true)} />
            <ConfirmButton
              icon={Trash2}
              label={t('remove')}
              question={t('remove.question', { name })}
              consequence={removal.consequence}
              operation={removal.operation}
              input={{ name }}
            >
              {removal.warning}
            </ConfirmButton>
          </>
        )}
      </Row>
      <Muted>{about}</Muted>
      {problem ? (
        <Notice tone="danger">{hostText(problem)}</Notice>
      ) : (
        <Problem error={test.error} />
      )}
      {!failing && test.passed && <Notice tone="success">{test.passed}</Notice>}
      {editing && form(() => setEditing(false))}
    </Card>
  )
}
