import { LAYOUT, valueAt, type Edit, type Outline } from '@dsh-errand/workflow-graph/edit'
import { Network } from 'lucide-react'
import { language } from '../../../language.ts'
import { Button, IconButton } from '../../../ui/button.tsx'
import { Select } from '../../../ui/form/form.tsx'
import { Spacer } from '../../../ui/layout.tsx'
import { useEditing } from '../draft/editing.ts'
import { t } from '../texts.ts'
import css from './canvas.module.css'
import { appearanceOf, inOrder } from './kinds.ts'

/** `stem`, or else `stem-2` and so on. */
export function freeName(stem: string, taken: string[], joint = '-'): string {
  let name = stem
  for (let count = 2; taken.includes(name); count++) name = stem + joint + count
  return name
}

export function Palette({ view, isLarge }: { view: Outline; isLarge: boolean }) {
  const { executors, frozen, selection, select, edit } = useEditing()
  const ids = view.workflow.steps.map(({ id }) => id)
  // An executor describes itself in English.
  const isChinese = language.get() === 'zh'
  const after = ids.find((id) => id === selection.step)

  /** A new step follows the chosen one, if nothing does yet. */
  function add(kind: string | undefined): void {
    const id = freeName(kind ?? 'route', ids)
    const edits: Edit[] = [
      { op: 'add_step', id, after, step: kind === undefined ? {} : { [kind]: {} } },
    ]
    const isLast = !view.links.some(({ from, onError }) => from === after && !onError)
    if (after !== undefined && isLast) edits.push({ op: 'connect', from: after, to: id })
    if (edit(edits)) select({ step: id })
  }

  return (
    <div role="toolbar" aria-label={t('add')} className={css.palette}>
      {[...inOrder(executors), { kind: undefined, description: t('kind.none.hint') }].map(
        ({ kind, description }) => {
          const { Icon, name } = appearanceOf(kind)
          return (
            <Button
              key={name}
              small
              variant="ghost"
              icon={Icon}
              title={isChinese && kind ? name : `${name}: ${description}`}
              aria-label={t('add.kind', { name })}
              disabled={frozen}
              onClick={() => add(kind)}
            >
              <span className={css.kind}>{name}</span>
            </Button>
          )
        },
      )}
      <Spacer />
      {isLarge && (
        <Select
          aria-label={t('goTo')}
          className={css.goTo}
          value={after ?? ''}
          onChange={(step) => select({ step })}
          blank={t('goTo')}
          options={ids}
        />
      )}
      <IconButton
        icon={Network}
        label={t('autoLayout')}
        disabled={frozen || valueAt(view.data, [LAYOUT]) === undefined}
        onClick={() => edit([{ op: 'unset', path: [LAYOUT] }])}
      />
    </div>
  )
}
