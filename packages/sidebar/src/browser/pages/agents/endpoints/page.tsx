import type { EndpointView } from '@dsh-errand/endpoints'
import { Pencil } from 'lucide-react'
import { useState } from 'react'
import { useAction, useOperation } from '../../../api/hooks.ts'
import { hostText } from '../../../messages/translate.ts'
import { link } from '../../../route.ts'
import { Button } from '../../../ui/button.tsx'
import { DeclaredNotice } from '../../../ui/declared.tsx'
import { DeletePageButton } from '../../../ui/dialog/confirm.tsx'
import { Disclosure } from '../../../ui/disclosure.tsx'
import { Loaded, Notice, Problem } from '../../../ui/feedback.tsx'
import { Switch } from '../../../ui/form/form.tsx'
import { Facts, Muted, PageBody, PageHeading, Section } from '../../../ui/layout.tsx'
import { Code } from '../../../ui/text/code.tsx'
import css from '../agents.module.css'
import { EndpointInUse } from '../in-use.tsx'
import { SkillList } from '../list-parts.tsx'
import { t } from '../texts.ts'
import { abilitiesOf, abilitySummary } from './abilities.ts'
import { TestConsole } from './console.tsx'
import { EndpointForm } from './form.tsx'
import { callersOf } from './list.tsx'
import { curlLine, requestOf, type RequestDraft } from './request.ts'

const LIST = link(['agents', 'endpoints'])

function About({ endpoint }: { endpoint: EndpointView }) {
  const { description, cwd, model, preset, approvals } = endpoint.definition
  const { a2a, mcp } = endpoint.addresses
  return (
    <Facts
      facts={[
        [t('description'), description],
        [t('address'), a2a && <code>{a2a}</code>],
        [t('address.mcp'), mcp && <code>{mcp}</code>],
        [t('access'), abilitySummary(endpoint)],
        [t('approvals'), approvals === 'caller' && t('approvals.caller')],
        [t('workspace'), cwd && <code>{cwd}</code>],
        [t('callers'), callersOf(endpoint)],
        [t('model'), model],
        [t('preset'), preset],
      ]}
    />
  )
}

function Endpoint({ endpoint }: { endpoint: EndpointView }) {
  const { id, source, warnings, definition, cardUrl } = endpoint
  const [editing, setEditing] = useState(false)
  const [draft, setDraft] = useState<RequestDraft>({ text: '', skill: '', inputs: {} })
  const edit = (changes: Partial<RequestDraft>) => setDraft((now) => ({ ...now, ...changes }))
  const card = useOperation('endpoints.card', { id }, { fresh: true })
  const update = useAction('endpoints.update')
  const speaksA2A = cardUrl !== null
  return (
    <PageBody>
      <PageHeading title={definition.name ?? id} parent={{ href: LIST, title: t('endpoints') }}>
        {source === 'catalog' && (
          <>
            <Switch
              label={t('enabled')}
              checked={definition.enabled}
              onChange={(enabled) => update.mutate({ id, changes: { enabled } })}
            />
            <DeletePageButton
              label={t('remove')}
              question={t('endpoint.remove')}
              consequence={t('endpoint.remove.consequence')}
              operation="endpoints.remove"
              input={{ id }}
              leaveTo={() => LIST}
            >
              <EndpointInUse endpoint={endpoint} />
            </DeletePageButton>
            <Button icon={Pencil} onClick={() => setEditing(true)}>
              {t('edit')}
            </Button>
          </>
        )}
      </PageHeading>
      <DeclaredNotice source={source} />
      <Problem error={update.error} />
      {warnings.length > 0 && <Notice tone="warning">{warnings.map(hostText).join('\n')}</Notice>}
      <div className={css.columns}>
        <div className={css.column}>
          <About endpoint={endpoint} />
          <Section title={t('skills')}>
            <SkillList skills={endpoint.skills} note={(skill) => abilitiesOf(skill).join(' · ')} />
            {speaksA2A && (
              <Disclosure title={t('card.json')}>
                <Code text={cardUrl} label={t('card.url')} />
                <Loaded query={card}>
                  {(shown) => <Code text={JSON.stringify(shown, null, 2)} />}
                </Loaded>
              </Disclosure>
            )}
          </Section>
          {speaksA2A && (
            <Section title={t('curl')}>
              <Code text={curlLine(endpoint, requestOf(endpoint, draft))} label={t('curl.copy')} />
              <Muted>
                {t('curl.follows')} {!definition.anonymous && t('curl.hint')}
              </Muted>
            </Section>
          )}
        </div>
        <Section title={t('console')}>
          {speaksA2A ? (
            <TestConsole endpoint={endpoint} draft={draft} edit={edit} />
          ) : (
            <Muted>{t('console.mcpOnly')}</Muted>
          )}
        </Section>
      </div>
      {editing && <EndpointForm endpoint={endpoint} onClose={() => setEditing(false)} />}
    </PageBody>
  )
}

export function EndpointPage({ id }: { id: string }) {
  const query = useOperation('endpoints.get', { id }, { fresh: true })
  return <Loaded query={query}>{(endpoint) => <Endpoint endpoint={endpoint} />}</Loaded>
}
