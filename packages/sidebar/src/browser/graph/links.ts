import type { Step } from '@dsh-errand/workflow-graph'
import { t } from '../ui/texts.ts'
import type { LayoutLink } from './layout.ts'

/** The arrows of a workflow. A link's id is `<step>:<route's index or "error">:<target>`. */
export function linksOf(steps: Pick<Step, 'id' | 'routes' | 'onError'>[]): LayoutLink[] {
  return steps.flatMap(({ id: source, routes, onError = [] }) => [
    ...routes.flatMap((route, index) =>
      route.to.map((target): LayoutLink => {
        const label = route.if ?? (index > 0 ? t('otherwise') : undefined)
        return { id: `${source}:${index}:${target}`, source, target, label, kind: 'route' }
      }),
    ),
    ...onError.map((target): LayoutLink => {
      return { id: `${source}:error:${target}`, source, target, label: t('onError'), kind: 'error' }
    }),
  ])
}
