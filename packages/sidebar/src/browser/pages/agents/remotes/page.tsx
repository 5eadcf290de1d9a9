import { Pencil, RefreshCw } from 'lucide-react'
import { useState } from 'react'
import { useAction, useOperation } from '../../../api/hooks.ts'
import type { Output } from '../../../api/operations.ts'
import { errorText } from '../../../messages/translate.ts'
import { link } from '../../../route.ts'
import { Button, IconButton } from '../../../ui/button.tsx'
import { DeclaredNotice } from '../../../ui/declared.tsx'
import { DeletePageButton } from '../../../ui/dialog/confirm.tsx'
import { Dependents } from '../../../ui/dialog/dependents.tsx'
import { Disclosure } from '../../../ui/disclosure.tsx'
import { Loaded, Notice, Problem } from '../../../ui/feedback.tsx'
import { Switch } from '../../../ui/form/form.tsx'
import { Facts, Muted, PageBody, PageHeading, Section } from '../../../ui/layout.tsx'
import { Code } from '../../../ui/text/code.tsx'
import { When } from '../../../ui/text/time.tsx'
import { SkillList } from '../list-parts.tsx'
import { t } from '../texts.ts'
import { EditRemoteDialog } from './dialogs.tsx'
import { signInOf } from './draft.ts'
import { RemoteState } from './list.tsx'
import { TestCall } from './test-call.tsx'

const LIST = link(['agents', 'remotes'])

function Remote({ remote }: { remote: Output<'remotes.get'> }) {
  const { name, source, state, agent, lastError, card } = remote
  const [editing, setEditing] = useState(false)
  const update = useAction('remotes.update')
  const refresh = useAction('remotes.refresh')
  const setSkill = useAction('remotes.setSkill')
  const editable = source === 'catalog'
  return (
    <PageBody narrow>
      <PageHeading title={name} parent={{ href: LIST, title: t('remotes') }}>
        {editable && (
          <Switch
            label={t('enabled')}
            checked={state !== 'disabled'}
            onChange={(enabled) => update.mutate({ name, settings: { enabled } })}
          />
        )}
        <IconButton
          icon={RefreshCw}
          label={t('remote.refresh')}
          disabled={refresh.isPending}
          onClick={() => refresh.mutate({ name })}
        />
        {editable && (
          <>
            <DeletePageButton
              label={t('remove')}
              question={t('remote.remove')}
              consequence={t('remote.remove.consequence')}
              operation="remotes.remove"
              input={{ name }}
              leaveTo={() => LIST}
            >
              <Dependents kind="remote" id={name} />
            </DeletePageButton>
            <Button icon={Pencil} onClick={() => setEditing(true)}>
              {t('edit')}
            </Button>
          </>
        )}
      </PageHeading>
      <DeclaredNotice source={source} />
      <Facts
        facts={[
          [t('state'), <RemoteState state={state} />],
          [t('address'), remote.settings && <code>{remote.settings.url}</code>],
          [t('signIn'), remote.settings && t(`signIn.${signInOf(remote.settings)}`)],
          [t('remote.agent'), agent && `${agent.name} ${agent.version}`],
          [t('description'), remote.description],
          [t('remote.fetched'), agent && <When at={agent.cardFetchedAt} />],
        ]}
      />
      <Problem error={update.error ?? setSkill.error ?? (lastError ? null : refresh.error)} />
      {lastError && (
        <Notice tone="danger">
          <p>
            <strong>{t('remote.lastError')}</strong>{' '}
            <Muted>{lastError.at && <When at={lastError.at} />}</Muted>
          </p>
          {errorText(lastError)}
        </Notice>
      )}
      <Section title={t('call')}>
        <TestCall remote={remote} />
      </Section>
      <Section title={t('skills')}>
        <SkillList
          skills={remote.skills}
          control={(skill) => (
            <Switch
              label={t('remote.skill', { name: skill.name })}
              checked={skill.enabled}
              disabled={!editable}
              onChange={(enabled) => setSkill.mutate({ name, skill: skill.id, enabled })}
            />
          )}
        />
      </Section>
      {card && (
        <Disclosure title={t('card.json')}>
          <Code text={JSON.stringify(card, null, 2)} />
        </Disclosure>
      )}
      {editing && <EditRemoteDialog remote={remote} onClose={() => setEditing(false)} />}
    </PageBody>
  )
}

export function RemotePage({ name }: { name: string }) {
  return (
    <Loaded query={useOperation('remotes.get', { name })}>
      {(remote) => <Remote remote={remote} />}
    </Loaded>
  )
}
