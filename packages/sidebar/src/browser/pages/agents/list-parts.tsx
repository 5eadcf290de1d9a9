/** What the lists of agents have in common. */
import type { ReactNode } from 'react'
import type { InvalidEntry } from '../../api/operations/endpoints.ts'
import { hostText } from '../../messages/translate.ts'
import { Notice } from '../../ui/feedback.tsx'
import { Muted } from '../../ui/layout.tsx'
import { Clamp } from '../../ui/text/clamp.tsx'
import css from './agents.module.css'
import { t } from './texts.ts'

/** What a list is, beside its main action. */
export function Intro({ text, children }: { text: string; children: ReactNode }) {
  return (
    <div className={css.intro}>
      <Muted>{text}</Muted>
      {children}
    </div>
  )
}

export function InvalidEntries({ problems }: { problems: InvalidEntry[] }) {
  return problems.map(({ id, message }) => (
    <Notice key={id} tone="warning">
      {t('unusable', { id, message: hostText(message) })}
    </Notice>
  ))
}

/** Errand's cards end a workflow's description with this, for models. */
const INPUT_SCHEMA = /\sInputs, as a data part .*/su

type SkillSummary = { id: string; name: string; description: string }

export function SkillList<One extends SkillSummary>({
  skills,
  note,
  control,
}: {
  skills: One[]
  note?: (skill: One) => string
  control?: (skill: One) => ReactNode
}) {
  if (skills.length === 0) return <Muted>{t('none')}</Muted>
  return (
    <ul className={css.skills}>
      {skills.map((skill) => (
        <li key={skill.id}>
          <div>
            <p>
              <strong>{skill.name}</strong>
              {skill.id !== skill.name && <code>{skill.id}</code>}
            </p>
            <Clamp height={60}>
              <Muted>{hostText(skill.description.replace(INPUT_SCHEMA, ''))}</Muted>
            </Clamp>
            {note && <p className={css.note}>{note(skill)}</p>}
          </div>
          {control?.(skill)}
        </li>
      ))}
    </ul>
  )
}
