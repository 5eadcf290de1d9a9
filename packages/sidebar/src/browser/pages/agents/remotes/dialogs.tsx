import type { RemoteView } from '@dsh-errand/a2a-client'
import { head } from '@dsh-errand/plugin-kit'
import { useState } from 'react'
import { call } from '../../../api/call.ts'
import { useAction } from '../../../api/hooks.ts'
import { textOf } from '../../../json.ts'
import { link, navigate } from '../../../route.ts'
import { FormDialog } from '../../../ui/dialog/dialog.tsx'
import { Disclosure } from '../../../ui/disclosure.tsx'
import { Problem } from '../../../ui/feedback.tsx'
import { useEdit } from '../../../ui/form/edit.ts'
import { Field, FieldRow, Input, labelled, Segments } from '../../../ui/form/form.tsx'
import { SecretField } from '../../../ui/form/secret-field.tsx'
import { Facts, Muted } from '../../../ui/layout.tsx'
import { SkillList } from '../list-parts.tsx'
import { t } from '../texts.ts'
import { draftOf, secretsOf, settingsOf, SIGN_INS, signInOf, type RemoteDraft } from './draft.ts'

type Closable = { onClose: () => void }

const nameFrom = (title: string) =>
  head((title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['remote']).join('-'), 40)

interface FieldsProps {
  draft: RemoteDraft
  edit: (changes: Partial<RemoteDraft>) => void
  secret: string
  onSecret: (secret: string) => void
}

function ConnectionFields({ draft, edit, secret, onSecret }: FieldsProps) {
  const { signIn, settings } = draft
  const field = (key: Exclude<keyof RemoteDraft, 'settings' | 'signIn'>) => ({
    code: true,
    value: draft[key],
    onChange: (text: string) => edit({ [key]: text }),
  })
  const hadSecret = signIn === signInOf(settings)
  const moved = URL.parse(draft.url.trim())?.origin !== URL.parse(textOf(settings.url))?.origin
  return (
    <>
      <Field label={t('address')} hint={t('remote.url.hint')}>
        <Input required inputMode="url" placeholder="https://" {...field('url')} />
      </Field>
      <Segments
        label={t('signIn')}
        value={signIn}
        options={labelled(SIGN_INS, (value) => t(`signIn.${value}`))}
        onChange={(next) => {
          onSecret('')
          edit({ signIn: next })
        }}
      />
      {signIn === 'oauth' && (
        <Field label={t('oauth.clientId')}>
          <Input required {...field('clientId')} />
        </Field>
      )}
      {signIn !== 'none' && (
        <SecretField
          label={t(`secret.${signIn}`)}
          hint={hadSecret && moved ? t('remote.moved') : undefined}
          saved={hadSecret && !moved}
          optional={signIn === 'token'}
          value={secret}
          onChange={onSecret}
        />
      )}
      {signIn === 'oauth' && (
        <>
          <Field label={t('oauth.tokenUrl')} optional hint={t('oauth.tokenUrl.hint')}>
            <Input inputMode="url" {...field('tokenUrl')} />
          </Field>
          <FieldRow>
            <Field label={t('oauth.scopes')} optional>
              <Input {...field('scopes')} />
            </Field>
            <Field label={t('oauth.audience')} optional>
              <Input {...field('audience')} />
            </Field>
          </FieldRow>
        </>
      )}
      <Disclosure title={t('remote.more')}>
        <Field label={t('remote.trusted')} optional hint={t('remote.trusted.hint')}>
          <Input {...field('trustedOrigins')} />
        </Field>
      </Disclosure>
    </>
  )
}

/** First shows the agent's card and tries the credentials, and stores nothing until then. */
export function ConnectDialog({ onClose }: Closable) {
  const [draft, setDraft] = useState(() => draftOf({}))
  const [secret, setSecret] = useState('')
  const [typedName, setName] = useState<string>()
  const preview = useAction('remotes.preview')
  const add = useAction('remotes.add', (added) => navigate(link(['agents', 'remotes', added.name])))
  const request = { ...settingsOf(draft), ...secretsOf(draft, secret) }
  const seen =
    JSON.stringify(preview.variables) === JSON.stringify(request) ? preview.data : undefined
  const name = typedName ?? nameFrom(seen?.card.name ?? '')
  return (
    <FormDialog
      title={t('remote.new')}
      submit={t(
        seen ? (seen.refusal ? 'remote.connectAnyway' : 'remote.connect') : 'remote.preview',
      )}
      action={seen ? add : preview}
      onSubmit={() =>
        seen ? add.mutate({ ...request, name: name.trim() }) : preview.mutate(request)
      }
      onClose={onClose}
    >
      <ConnectionFields
        draft={draft}
        edit={(changes) => setDraft({ ...draft, ...changes })}
        secret={secret}
        onSecret={setSecret}
      />
      {seen && (
        <>
          {seen.refusal ? <Problem error={seen.refusal} /> : <Muted>{t('remote.accepted')}</Muted>}
          <Facts
            facts={[
              [t('remote.agent'), `${seen.card.name} ${seen.card.version}`],
              [t('description'), seen.card.description],
            ]}
          />
          <SkillList skills={seen.card.skills} />
          <Field label={t('name')} hint={t('remote.name.hint')}>
            <Input code required value={name} onChange={setName} />
          </Field>
        </>
      )}
    </FormDialog>
  )
}

const savedOf = ({ settings, version }: RemoteView) => ({ definition: settings ?? {}, version })

export function EditRemoteDialog({ remote, onClose }: Closable & { remote: RemoteView }) {
  const { name } = remote
  const [secret, setSecret] = useState('')
  const { draft, edit, dialog } = useEdit({
    saved: savedOf(remote),
    draftOf,
    definitionOf: settingsOf,
    save(send, { definition: { oauth }, changes, version }): Promise<RemoteView> {
      const secrets = secretsOf(draft, secret)
      // At a new address the host forgets the client, so that goes with its new secret.
      const settings = secrets.clientSecret ? { ...changes, oauth } : changes
      return send('remotes.update', { name, settings, version, ...secrets })
    },
    reread: async () => savedOf(await call('remotes.get', { name })),
    onSaved: onClose,
  })
  return (
    <FormDialog title={t('remote.edit')} submit={t('save')} {...dialog} onClose={onClose}>
      <ConnectionFields draft={draft} edit={edit} secret={secret} onSecret={setSecret} />
    </FormDialog>
  )
}
