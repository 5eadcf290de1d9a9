import type { ReactNode } from 'react'
import { Button } from '../../ui/button.tsx'
import { Notice, type Tone } from '../../ui/feedback.tsx'
import { Row } from '../../ui/layout.tsx'
import { t } from './texts.ts'

/** A notice that stays until it is dismissed. */
export function DismissibleNotice(props: {
  tone?: Tone
  onDismiss: () => void
  children: ReactNode
}) {
  return (
    <Notice tone={props.tone}>
      <Row>
        {props.children}
        <Button small onClick={props.onDismiss}>
          {t('dismiss')}
        </Button>
      </Row>
    </Notice>
  )
}
