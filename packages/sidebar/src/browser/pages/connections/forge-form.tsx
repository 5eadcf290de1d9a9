import type { JsonObject } from '@dsh-errand/tasks'
import { useState } from 'react'
import { call } from '../../api/call.ts'
import type { ForgeView } from '../../api/operations/forges.ts'
import { textOf, withoutBlanks } from '../../json.ts'
import { FormDialog } from '../../ui/dialog/dialog.tsx'
import { useEdit } from '../../ui/form/edit.ts'
import { Field, FieldRow, Input, labelled, Select } from '../../ui/form/form.tsx'
import { SecretField } from '../../ui/form/secret-field.tsx'
import { t } from './texts.ts'

const PUBLIC_ADDRESSES = new Map([
  ['github', 'https://github.com'],
  ['gitlab', 'https://gitlab.com'],
  ['gitee', 'https://gitee.com'],
])

export const kindName = (kind: string): string => t.find(`kind.${kind}`) ?? kind

const draftOf = ({ kind, url, apiUrl }: JsonObject) => ({
  kind: textOf(kind),
  url: textOf(url),
  apiUrl: textOf(apiUrl),
})

const settingsOf = ({ kind, url, apiUrl }: ReturnType<typeof draftOf>) =>
  withoutBlanks({ kind, url: url.trim(), apiUrl: apiUrl.trim() })

const savedOf = (forge: ForgeView | undefined) => ({
  definition: forge ?? { kind: 'github', url: PUBLIC_ADDRESSES.get('github') },
  version: forge?.version,
})

const originOf = (address: string | null | undefined) => URL.parse(address ?? '')?.origin

interface Props {
  forge?: ForgeView
  kinds: string[]
  onSaved?: () => void
  onClose: () => void
}

/** Edits a forge, or without one, adds one. */
export function ForgeForm({ forge, kinds, onSaved, onClose }: Props) {
  const [name, setName] = useState(forge?.name ?? '')
  const [token, setToken] = useState('')
  const { draft, edit, bind, dialog } = useEdit({
    saved: savedOf(forge),
    draftOf,
    definitionOf: settingsOf,
    save(send, { definition, ...update }) {
      const named = { name: name.trim(), token: token.trim() || undefined }
      return forge
        ? send('forges.update', { ...named, ...update })
        : send('forges.create', { ...definition, ...named })
    },
    reread: async () =>
      savedOf((await call('forges.list', {})).forges.find((one) => one.name === name)),
    onSaved() {
      onSaved?.()
      onClose()
    },
  })
  const choose = (kind: string) => {
    const isTyped = draft.url !== (PUBLIC_ADDRESSES.get(draft.kind) ?? '')
    edit({ kind, url: isTyped ? draft.url : (PUBLIC_ADDRESSES.get(kind) ?? '') })
  }
  // A token does not follow a forge to another address.
  const stays = (['url', 'apiUrl'] as const).every(
    (key) => originOf(draft[key]) === originOf(forge?.[key]),
  )
  return (
    <FormDialog
      title={forge ? t('editing', { name }) : t('forge.new')}
      submit={t(forge ? 'save' : 'create')}
      {...dialog}
      onClose={onClose}
    >
      <FieldRow>
        <Field label={t('name')}>
          <Input required disabled={Boolean(forge)} value={name} onChange={setName} />
        </Field>
        <Field label={t('format')}>
          <Select
            value={draft.kind}
            onChange={choose}
            options={labelled(new Set([...kinds, draft.kind]), kindName)}
          />
        </Field>
      </FieldRow>
      <Field label={t('forge.url')} hint={t('forge.url.hint')}>
        <Input code required inputMode="url" placeholder="https://" {...bind('url')} />
      </Field>
      <SecretField
        label={t('forge.token')}
        hint={t('forge.token.hint')}
        saved={Boolean(forge?.hasToken) && stays}
        value={token}
        onChange={setToken}
      />
      <Field label={t('forge.apiUrl')} optional hint={t('forge.apiUrl.hint')}>
        <Input code inputMode="url" {...bind('apiUrl')} />
      </Field>
    </FormDialog>
  )
}
