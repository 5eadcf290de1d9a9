/** What a caller can really make an endpoint do, through its agent or any of its skills. */
import type { EndpointView } from '@dsh-errand/endpoints'
import { accessName, LEVELS } from '../../../actions/access-field.tsx'
import { t } from '../texts.ts'

type Skill = EndpointView['skills'][number]

/** These act on nothing by themselves. An agent's rights are told by its access. */
const PASSIVE = ['agent', 'workflow', 'wait']

const COMMAND_TOOLS = ['bash', 'pwsh']

export function abilitiesOf({
  actions,
  access,
  tools,
}: Pick<Skill, 'actions' | 'access' | 'tools'>): string[] {
  return [
    ...(access ? [t('can.agent', { access: accessName(access) })] : []),
    ...(tools.length > 0 ? [t('can.tools', { tools: tools.join(', ') })] : []),
    ...actions
      .filter((kind) => !PASSIVE.includes(kind))
      .map((kind) => t.find(`can.${kind}`) ?? t('can.other', { kind })),
  ]
}

/** In a few words: the widest access of any of its agents, and what else its skills do. */
export function abilitySummary({ skills }: EndpointView): string {
  const widest = LEVELS.findLast((level) => skills.some(({ access }) => access === level))
  const commands = skills.some(({ tools }) => tools.some((tool) => COMMAND_TOOLS.includes(tool)))
  const kinds = new Set([
    ...(commands ? ['shell'] : []),
    ...skills.flatMap(({ actions }) => actions),
  ])
  const others = abilitiesOf({ actions: [...kinds], tools: [] })
  const level =
    widest === 'chat' && others.length > 0 ? t('can.chat') : widest && accessName(widest)
  return [level, ...others].filter(Boolean).join(' · ')
}
