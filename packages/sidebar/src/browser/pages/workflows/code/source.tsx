import { defaultKeymap, indentWithTab } from '@codemirror/commands'
import { lintGutter, setDiagnostics, type Diagnostic } from '@codemirror/lint'
import { searchKeymap } from '@codemirror/search'
import { StateEffect, StateField, type Text } from '@codemirror/state'
import {
  Decoration,
  EditorView,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
  type DecorationSet,
} from '@codemirror/view'
import type { Problem } from '@dsh-errand/workflow-graph'
import { pathAt, undo } from '@dsh-errand/workflow-graph/edit'
import { useRef } from 'react'
import { isBusy, justAssisted } from '../draft/draft.ts'
import { useEditing } from '../draft/editing.ts'
import { problemText } from '../problem-text.ts'
import { t } from '../texts.ts'
import { CodeBox } from './code-box.tsx'
import css from './code.module.css'
import { useExpressions, yamlSyntax } from './extensions.ts'

const setMarks = StateEffect.define<DecorationSet>()

const marks = StateField.define({
  create: () => Decoration.none,
  update: (set, { effects, changes }) =>
    effects.find((effect) => effect.is(setMarks))?.value ?? set.map(changes),
  provide: (field) => EditorView.decorations.from(field),
})

/** Marks the lines that `before` did not have. */
function newLines(doc: Text, before: string | undefined): DecorationSet {
  if (before === undefined) return Decoration.none
  const old = Map.groupBy(before.split('\n'), (line) => line)
  const lines = Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1))
  const fresh = lines.filter(({ text }) => old.get(text)?.pop() === undefined)
  return Decoration.set(
    fresh.map(({ from }) => Decoration.line({ class: css.changed }).range(from)),
  )
}

function offsetOf(doc: Text, { line, column }: Problem): number {
  const row = doc.line(Math.min(line, doc.lines))
  return Math.min(row.from + column - 1, row.to)
}

function toDiagnostic(doc: Text, problem: Problem): Diagnostic {
  const from = offsetOf(doc, problem)
  const word = /^.[\p{L}\p{N}_-]*/u.exec(doc.sliceString(from, doc.lineAt(from).to))?.[0] ?? ''
  return { from, to: from + word.length, severity: problem.severity, message: problemText(problem) }
}

/** With `goTo`, the cursor goes to that problem, and `onArrive` is called. */
export function Source({ goTo, onArrive }: { goTo: Problem | undefined; onArrive: () => void }) {
  const { draft, view, problems, checked, selection, write } = useEditing()
  const expressions = useExpressions(pathAt)
  const shown = useRef<{ problems?: Problem[]; marked?: string; step?: string }>({})
  const { history } = draft

  function decorate(editor: EditorView): void {
    const { doc } = editor.state
    const last = shown.current
    // Until the check catches up, the old marks move along with the text.
    if (checked && problems !== last.problems) {
      editor.dispatch(
        setDiagnostics(
          editor.state,
          problems.map((it) => toDiagnostic(doc, it)),
        ),
      )
      last.problems = problems
    }
    const marked = justAssisted(draft) ? history.text : undefined
    if (marked !== last.marked) {
      editor.dispatch({ effects: setMarks.of(newLines(doc, marked && undo(history).text)) })
    }
    const line = selection.step === last.step ? undefined : view?.lines.get(selection.step ?? '')
    if (goTo) {
      const anchor = offsetOf(doc, goTo)
      editor.dispatch({
        selection: { anchor },
        effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
      })
      editor.focus()
      onArrive()
    } else if (line !== undefined && line <= doc.lines) {
      editor.dispatch({
        effects: EditorView.scrollIntoView(doc.line(line).from, { y: 'start', yMargin: 40 }),
      })
    }
    shown.current = { ...last, marked, step: selection.step }
  }

  return (
    <CodeBox
      label={t('source')}
      className={css.source}
      value={history.text}
      readOnly={isBusy(draft)}
      onChange={(text) => write(text, 'source')}
      onRender={decorate}
      extensions={() => [
        lintGutter(),
        lineNumbers(),
        highlightActiveLineGutter(),
        yamlSyntax(),
        expressions(),
        marks,
        keymap.of([...defaultKeymap, ...searchKeymap, indentWithTab]),
      ]}
    />
  )
}
