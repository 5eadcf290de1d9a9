import type { PeerView } from '@dsh-errand/endpoints'
import type { Json, JsonObject } from '@dsh-errand/tasks'
import { useState } from 'react'
import { call } from '../../../api/call.ts'
import type { NewToken } from '../../../api/operations/endpoints.ts'
import { fieldsOf, textOf, withoutBlanks } from '../../../json.ts'
import { fieldName } from '../../../messages/translate.ts'
import { FormDialog } from '../../../ui/dialog/dialog.tsx'
import { useEdit } from '../../../ui/form/edit.ts'
import { Choice, Field, FieldGroup, FieldRow, Input } from '../../../ui/form/form.tsx'
import { t } from '../texts.ts'
import { TokenDialog } from './token-dialogs.tsx'

const LIMITS = [
  'requestsPerMinute',
  'openRequests',
  'running',
  'queued',
  'tokens',
  'tokensPerDay',
  'duration',
  'bodyBytes',
  'hops',
]

type PeerDraft = { description: string; enabled: boolean; limits: Record<string, string> }

function draftOf({ description, enabled, limits }: JsonObject): PeerDraft {
  const typed = LIMITS.map((key) => {
    const limit = fieldsOf(limits)[key]
    return [key, limit === false ? '0' : textOf(limit)]
  })
  return {
    description: textOf(description),
    enabled: enabled !== false,
    limits: Object.fromEntries(typed),
  }
}

function limitOf(key: string, typed: string): Json {
  if (key === 'duration') return typed !== '0' && typed
  return typed && Number(typed)
}

function definitionOf({ description, enabled, limits: typed }: PeerDraft): JsonObject {
  const limits = withoutBlanks(
    Object.fromEntries(
      Object.entries(typed).map(([key, text]) => [key, limitOf(key, text.trim())]),
    ),
  )
  return withoutBlanks({
    description: description.trim(),
    enabled,
    limits: Object.keys(limits).length > 0 ? limits : undefined,
  })
}

const savedOf = (peer: PeerView | undefined) => ({
  definition: peer?.definition ?? {},
  version: peer?.version,
})

/** Edits a peer, or without one, makes one and shows its token. */
export function PeerForm({ peer, onClose }: { peer?: PeerView; onClose: () => void }) {
  const [id, setId] = useState(peer?.id ?? '')
  const [made, setMade] = useState<NewToken>()
  const { draft, edit, bind, dialog } = useEdit<PeerDraft, NewToken | PeerView>({
    saved: savedOf(peer),
    draftOf,
    definitionOf,
    save: (send, { definition, ...update }) =>
      peer
        ? send('peers.update', { id, ...update })
        : send('peers.create', { ...definition, id: id.trim() }),
    reread: async () => savedOf((await call('peers.list', {})).peers.find((one) => one.id === id)),
    onSaved: (saved) => ('token' in saved ? setMade(saved) : onClose()),
  })
  if (made) return <TokenDialog made={made} onClose={onClose} />
  return (
    <FormDialog
      wide
      title={peer ? t('peer.edit', { id }) : t('peer.new')}
      submit={t(peer ? 'save' : 'create')}
      {...dialog}
      onClose={onClose}
    >
      <FieldRow>
        <Field label={t('id')} hint={t('peer.id.hint')}>
          <Input code required disabled={Boolean(peer)} value={id} onChange={setId} />
        </Field>
        <Field label={t('description')} optional>
          <Input {...bind('description')} />
        </Field>
      </FieldRow>
      {peer && (
        <Choice
          label={t('enabled')}
          checked={draft.enabled}
          onChange={(enabled) => edit({ enabled })}
        />
      )}
      <FieldGroup label={t('limits')} hint={t('limits.hint')}>
        <FieldRow>
          {LIMITS.map((key) => (
            <Field key={key} label={fieldName(key) ?? key}>
              <Input
                {...(key === 'duration' ? {} : { type: 'number', min: 0 })}
                value={draft.limits[key] ?? ''}
                onChange={(text) => edit({ limits: { ...draft.limits, [key]: text } })}
              />
            </Field>
          ))}
        </FieldRow>
      </FieldGroup>
    </FormDialog>
  )
}
