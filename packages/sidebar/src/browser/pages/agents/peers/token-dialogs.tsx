import { useState } from 'react'
import { useAction } from '../../../api/hooks.ts'
import type { NewToken } from '../../../api/operations/endpoints.ts'
import { Button } from '../../../ui/button.tsx'
import { Dialog, FormDialog } from '../../../ui/dialog/dialog.tsx'
import { Field, labelled, Select } from '../../../ui/form/form.tsx'
import { Row, Spacer, Stack } from '../../../ui/layout.tsx'
import { Code } from '../../../ui/text/code.tsx'
import { useUnsaved } from '../../../unsaved.ts'
import { t } from '../texts.ts'

type Closable = { onClose: () => void }

/** Neither Escape nor Back closes it, since the token would be lost. */
export function TokenDialog({ made: { peer, token }, onClose }: Closable & { made: NewToken }) {
  useUnsaved(true)
  return (
    <Dialog title={t('token.title', { id: peer.id })}>
      <Stack>
        <p>{t('token.once')}</p>
        <Code text={token} label={t('token.copy')} />
        <Row>
          <Spacer />
          <Button variant="primary" onClick={onClose}>
            {t('token.done')}
          </Button>
        </Row>
      </Stack>
    </Dialog>
  )
}

export function RotateDialog({ id, onClose }: Closable & { id: string }) {
  const [grace, setGrace] = useState('')
  const rotate = useAction('peers.rotate')
  if (rotate.data) return <TokenDialog made={rotate.data} onClose={onClose} />
  return (
    <FormDialog
      title={t('rotate.title', { id })}
      submit={t('rotate')}
      action={rotate}
      onSubmit={() => rotate.mutate({ id, grace: grace || undefined })}
      onClose={onClose}
    >
      <Field label={t('rotate.grace')}>
        <Select
          value={grace}
          onChange={setGrace}
          blank={t('rotate.now')}
          options={labelled(['1h', '1d'] as const, (one) => t(`rotate.${one}`))}
        />
      </Field>
    </FormDialog>
  )
}
