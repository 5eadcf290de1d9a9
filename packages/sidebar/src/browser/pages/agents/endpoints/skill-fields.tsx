import type { EndpointView } from '@dsh-errand/endpoints'
import type { JsonObject } from '@dsh-errand/tasks'
import { Plus } from 'lucide-react'
import {
  ActionFields,
  actionIn,
  toAction,
  type ActionDraft,
} from '../../../actions/action-fields.tsx'
import { textOf, withoutBlanks } from '../../../json.ts'
import { Button } from '../../../ui/button.tsx'
import { Choice, Field, FieldGroup, FieldRow, Input } from '../../../ui/form/form.tsx'
import { Card, Muted, Row, Spacer } from '../../../ui/layout.tsx'
import { t } from '../texts.ts'

/** A skill's one other key is its action. */
const OWN_KEYS = [
  'name',
  'description',
  'tags',
  'examples',
  'inputModes',
  'outputModes',
  'private',
  'retry',
  'timeout',
]

export interface SkillDraft {
  key: string
  id: string
  isDefault: boolean
  own: JsonObject
  action: ActionDraft
}

export function skillDrafts(definition: Partial<EndpointView['definition']>): SkillDraft[] {
  return Object.entries<JsonObject>(definition.skills ?? {}).map(([id, skill]) => ({
    key: id,
    id,
    isDefault: id === definition.defaultSkill,
    own: Object.fromEntries(Object.entries(skill).filter(([key]) => OWN_KEYS.includes(key))),
    action: actionIn(skill, OWN_KEYS),
  }))
}

/** The endpoint's `skills` and `defaultSkill`. */
export function toSkills(drafts: SkillDraft[]): JsonObject {
  const skills = new Map<string, JsonObject>()
  for (const { id, own, action } of drafts) {
    if (skills.has(id)) throw new Error(t('skill.twice', { id }))
    skills.set(id, { ...withoutBlanks(own), ...toAction(action) })
  }
  return {
    skills: Object.fromEntries(skills),
    defaultSkill: drafts.find(({ isDefault }) => isDefault)?.id ?? '',
  }
}

interface Props {
  skills: SkillDraft[]
  cwd: string
  onChange: (skills: SkillDraft[]) => void
}

export function SkillFields({ skills, cwd, onChange }: Props) {
  const add = () => {
    const action = { kind: 'agent', settings: {} }
    onChange([...skills, { key: crypto.randomUUID(), id: '', isDefault: false, own: {}, action }])
  }
  return (
    <FieldGroup label={t('skills')} hint={t('skills.hint')}>
      {skills.map((skill, index) => {
        const change = (changes: Partial<SkillDraft>) =>
          onChange(skills.with(index, { ...skill, ...changes }))
        const makeDefault = (on: boolean) =>
          onChange(skills.map((other) => ({ ...other, isDefault: on && other === skill })))
        return (
          <Card key={skill.key} label={`${t('skill')} ${index + 1}`}>
            <FieldRow>
              <Field label={t('id')}>
                <Input
                  code
                  required
                  value={skill.id}
                  onChange={(id) => change({ id: id.trim() })}
                />
              </Field>
              <Field label={t('description')} optional>
                <Input
                  value={textOf(skill.own.description)}
                  onChange={(description) => change({ own: { ...skill.own, description } })}
                />
              </Field>
            </FieldRow>
            <ActionFields
              briefed
              cwd={cwd}
              action={skill.action}
              onChange={(action) => change({ action })}
            />
            {skill.action.kind !== 'agent' && <Muted>{t('skill.rights')}</Muted>}
            <Row>
              <Choice label={t('skill.default')} checked={skill.isDefault} onChange={makeDefault} />
              <Spacer />
              <Button small onClick={() => onChange(skills.toSpliced(index, 1))}>
                {t('skill.remove')}
              </Button>
            </Row>
          </Card>
        )
      })}
      <Row>
        <Button small icon={Plus} onClick={add}>
          {t('skill.add')}
        </Button>
      </Row>
    </FieldGroup>
  )
}
