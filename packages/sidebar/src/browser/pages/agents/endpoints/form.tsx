import type { EndpointView } from '@dsh-errand/endpoints'
import type { JsonObject } from '@dsh-errand/tasks'
import { useState } from 'react'
import { AccessField } from '../../../actions/access-field.tsx'
import { call } from '../../../api/call.ts'
import { useOperation } from '../../../api/hooks.ts'
import { withoutBlanks } from '../../../json.ts'
import { link, navigate } from '../../../route.ts'
import { FormDialog } from '../../../ui/dialog/dialog.tsx'
import { Disclosure } from '../../../ui/disclosure.tsx'
import { Notice } from '../../../ui/feedback.tsx'
import { useEdit } from '../../../ui/form/edit.ts'
import {
  Choice,
  Field,
  FieldGroup,
  FieldRow,
  Input,
  labelled,
  Select,
  TextArea,
} from '../../../ui/form/form.tsx'
import { WorkspaceField } from '../../../ui/form/workspace-field.tsx'
import { t } from '../texts.ts'
import { skillDrafts, SkillFields, toSkills } from './skill-fields.tsx'

const ANY_PEER = '*'

/** An endpoint that names none is served over each. */
const PROTOCOLS = ['a2a', 'mcp'] as const

function draftOf(definition: Partial<EndpointView['definition']> = {}) {
  const { name = '', description = '' } = definition
  const { cwd = '', model = '', preset = '', instructions = '' } = definition
  const { access = 'chat', anonymous = false, peers = [ANY_PEER] } = definition
  const skills = skillDrafts(definition)
  const only: string = definition.protocols?.length === 1 ? (definition.protocols[0] ?? '') : ''
  const agent = { cwd, model, preset, instructions, access }
  return { name, description, ...agent, anonymous, peers, skills, only }
}

type EndpointDraft = ReturnType<typeof draftOf>

/** What has no field here, such as limits, is no part of it, and so never among the changes. */
function definitionOf({ cwd, skills, only, ...fields }: EndpointDraft): JsonObject {
  const protocols = only && [only]
  return withoutBlanks({ ...fields, cwd: cwd.trim(), protocols, ...toSkills(skills) })
}

type FieldsProps = { draft: EndpointDraft; edit: (changes: Partial<EndpointDraft>) => void }

function Callers({ draft: { peers, anonymous, access, skills }, edit }: FieldsProps) {
  const known =
    useOperation('peers.list', {}).data?.peers.filter(({ source }) => source !== 'seen') ?? []
  const [listed] = useState(peers)
  const offered = new Set([ANY_PEER, ...known.map(({ id }) => id), ...listed])
  const toggle = (peer: string, on: boolean) =>
    edit({ peers: on ? [...peers, peer] : peers.filter((other) => other !== peer) })
  return (
    <FieldGroup label={t('callers')} hint={known.length === 0 && t('callers.hint')}>
      {[...offered].map((peer) => (
        <Choice
          key={peer}
          label={peer === ANY_PEER ? t('callers.anyPeer') : peer}
          checked={peers.includes(peer)}
          onChange={(on) => toggle(peer, on)}
        />
      ))}
      <Choice
        label={t('callers.anyone')}
        checked={anonymous}
        onChange={(on) => edit({ anonymous: on })}
      />
      {anonymous && (access !== 'chat' || skills.length > 0) && (
        <Notice tone="warning">{t('callers.warning')}</Notice>
      )}
    </FieldGroup>
  )
}

/** There is nothing to choose while A2A is the only protocol, unless the endpoint has named one. */
function ProtocolField({ draft: { only }, edit }: FieldsProps) {
  const served = useOperation('endpoints.choices', {}, { fresh: true }).data?.protocols ?? []
  const [named] = useState(only)
  const offered = PROTOCOLS.filter((one) => served.includes(one) || one === named || one === only)
  if (offered.length < 2 && !named) return null
  return (
    <Field label={t('protocols')}>
      <Select
        value={only}
        onChange={(protocol) => edit({ only: protocol })}
        blank={served.join(' + ').toUpperCase()}
        options={labelled(offered, (one) => t('protocols.only', { protocol: one.toUpperCase() }))}
      />
    </Field>
  )
}

function AgentFields({ draft, edit }: FieldsProps) {
  const choices = useOperation('endpoints.choices', {}, { fresh: true }).data
  /** One that the host does not know stays on offer while it is chosen. */
  function optionsOf(key: 'model' | 'preset') {
    const known = choices?.[`${key}s`].map(({ id, name }) => ({ value: id, label: name })) ?? []
    const isKnown = draft[key] === '' || known.some(({ value }) => value === draft[key])
    return isKnown ? known : [...known, draft[key]]
  }
  return (
    <>
      <FieldRow>
        {(['model', 'preset'] as const).map((key) => (
          <Field key={key} label={t(key)}>
            <Select
              value={draft[key]}
              onChange={(id) => edit({ [key]: id })}
              blank={t('default')}
              options={optionsOf(key)}
            />
          </Field>
        ))}
      </FieldRow>
      <Field label={t('instructions')} optional>
        <TextArea value={draft.instructions} onChange={(instructions) => edit({ instructions })} />
      </Field>
    </>
  )
}

/** Edits an endpoint, or without one, makes one. */
export function EndpointForm({
  endpoint,
  onClose,
}: {
  endpoint?: EndpointView
  onClose: () => void
}) {
  const [id, setId] = useState(endpoint?.id ?? '')
  const { draft, edit, bind, version, dialog } = useEdit({
    saved: endpoint ?? { definition: {} },
    draftOf,
    definitionOf,
    save: (send, { definition, ...update }) =>
      endpoint
        ? send('endpoints.update', { id, ...update })
        : send('endpoints.create', withoutBlanks({ id, ...definition })),
    reread: () => call('endpoints.get', { id }),
    onSaved(saved) {
      onClose()
      if (!endpoint) navigate(link(['agents', 'endpoints', saved.id]))
    },
  })
  return (
    <FormDialog
      wide
      title={t(endpoint ? 'endpoint.edit' : 'endpoint.new')}
      submit={t(endpoint ? 'save' : 'create')}
      {...dialog}
      onClose={onClose}
    >
      <FieldRow>
        <Field label={t('name')}>
          <Input required={!endpoint} {...bind('name')} />
        </Field>
        <Field label={t('id')} optional={!endpoint} hint={t('endpoint.id.hint')}>
          <Input
            code
            disabled={Boolean(endpoint)}
            value={id}
            onChange={(typed) => setId(typed.trim())}
          />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field label={t('description')} optional hint={t('endpoint.description.hint')}>
          <Input {...bind('description')} />
        </Field>
        <WorkspaceField {...bind('cwd')} />
      </FieldRow>
      <AccessField hint={t('access.hint')} {...bind('access')} />
      <Callers draft={draft} edit={edit} />
      <ProtocolField draft={draft} edit={edit} />
      <SkillFields
        key={version}
        skills={draft.skills}
        cwd={draft.cwd}
        onChange={(skills) => edit({ skills })}
      />
      <Disclosure title={t('agent')}>
        <AgentFields draft={draft} edit={edit} />
      </Disclosure>
    </FormDialog>
  )
}
