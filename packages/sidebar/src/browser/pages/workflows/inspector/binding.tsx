import type { Json } from '@dsh-errand/tasks'
import { valueAt } from '@dsh-errand/workflow-graph/edit'
import type { ReactNode } from 'react'
import type { Path } from '../code/extensions.ts'
import { useEditing } from '../draft/editing.ts'
import { problemText } from '../problem-text.ts'
import css from './inspector.module.css'

export interface FieldBinding {
  path: Path
  value: Json | undefined
  /** Undefined leaves the key out. */
  set(this: void, value: Json | undefined): void
}

/** Gives the way to tie a control to the value at a path of the file. */
export function useBind(...base: Path): (...keys: Path) => FieldBinding {
  const { view, edit } = useEditing()
  return (...keys) => {
    const path = [...base, ...keys]
    return {
      path,
      value: valueAt(view?.data, path) ?? undefined,
      set(value) {
        edit(
          [value === undefined ? { op: 'unset', path } : { op: 'set', path, value }],
          path.join('.'),
        )
      },
    }
  }
}

/** A field's problems, or where it has none, its hint. With `exactly`, not those of its parts. */
export function useHint(path: Path, hint: string | undefined, exactly = false): ReactNode {
  const own = useEditing().problems.filter(
    (problem) =>
      path.every((key, index) => problem.path[index] === key) &&
      (!exactly || problem.path.length === path.length),
  )
  if (own.length === 0) return hint
  return own.map((problem, index) => (
    <span
      key={index}
      data-tone={problem.severity === 'error' ? 'danger' : 'warning'}
      className={css.problem}
    >
      {problemText(problem)}
    </span>
  ))
}
