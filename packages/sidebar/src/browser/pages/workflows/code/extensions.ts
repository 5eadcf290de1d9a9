/** What CodeMirror knows of workflows. */
import { autocompletion, startCompletion, type Completion } from '@codemirror/autocomplete'
import { yaml } from '@codemirror/lang-yaml'
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language'
import type { Extension } from '@codemirror/state'
import { Decoration, MatchDecorator, ViewPlugin, type ViewUpdate } from '@codemirror/view'
import { complete } from '@dsh-errand/workflow-graph/edit'
import { tags } from '@lezer/highlight'
import { useRef } from 'react'
import { useEditing } from '../draft/editing.ts'
import css from './code.module.css'

export type Path = (string | number)[]

export const yamlSyntax = (): Extension => [
  yaml(),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.propertyName, class: css.key },
      { tag: tags.comment, class: css.comment },
    ]),
  ),
]

const expressionMatcher = new MatchDecorator({
  regexp: /\$\{\{.{0,4000}?\}\}/gu,
  decoration: Decoration.mark({ class: css.expression }),
})

const markedExpressions = ViewPlugin.define(
  (view) => ({
    marks: expressionMatcher.createDeco(view),
    update(update: ViewUpdate) {
      this.marks = expressionMatcher.updateDeco(update, this.marks)
    },
  }),
  { decorations: ({ marks }) => marks },
)

/** Choosing a name that has fields goes on to offer those. */
function optionOf({ name, type }: { name: string; type?: string }): Completion {
  if (type !== 'object') return { label: name, detail: type }
  return {
    label: name,
    apply(view, _completion, from, to) {
      const insert = `${name}.`
      view.dispatch({ changes: { from, to, insert }, selection: { anchor: from + insert.length } })
      startCompletion(view)
    },
  }
}

/** Marks and completes expressions. `pathAt` says which value of the file a place in the text is. */
export function useExpressions(pathAt: (text: string, offset: number) => Path): () => Extension {
  const { view, executors } = useEditing()
  const latest = useRef({ view, executors, pathAt })
  latest.current = { view, executors, pathAt }
  return () => [
    markedExpressions,
    autocompletion({
      icons: false,
      override: [
        ({ state, pos, explicit }) => {
          const now = latest.current
          const text = state.doc.toString()
          const before = text.slice(state.doc.lineAt(pos).from, pos)
          const found =
            now.view && complete(now.view.workflow, now.executors, now.pathAt(text, pos), before)
          if (!found || !(explicit || found.typed || /(?:\.|\{\{ ?)$/u.test(before))) return null
          const options = found.options.map(optionOf)
          return { from: pos - found.typed.length, options, validFor: /^[\p{L}\p{N}_-]*$/u }
        },
      ],
    }),
  ]
}
