import { codeOf } from '@dsh-errand/plugin-kit'
import type { JsonObject } from '@dsh-errand/tasks'
import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { refreshTopicOf } from '../../api/cache.ts'
import type { call } from '../../api/call.ts'
import { useKeyedCall } from '../../api/hooks.ts'
import { changesBetween, fieldsOf, merged } from '../../json.ts'
import { fieldNames } from '../../messages/translate.ts'
import { t } from '../texts.ts'

export type VersionedDefinition = { definition: JsonObject; version?: string }

interface Options<Draft, Result> {
  /** What the form starts from. A new entry has no version. */
  saved: VersionedDefinition
  /** Between a definition and the state of its form. */
  draftOf(definition: JsonObject): Draft
  definitionOf(draft: Draft): JsonObject
  /** An update sends `changes` and `version`, and a new entry its `definition`. */
  save(send: typeof call, edit: VersionedDefinition & { changes: JsonObject }): Promise<Result>
  reread(): Promise<VersionedDefinition>
  onSaved(result: Result): void
}

/**
 * The state of a form for a definition. If that was changed elsewhere meanwhile, nothing is saved:
 * the form takes those changes in beside the person's own, and says so.
 */
export function useEdit<Draft, Result>(options: Options<Draft, Result>) {
  const [base, setBase] = useState(() => ({
    draft: options.draftOf(options.saved.definition),
    version: options.saved.version,
  }))
  const [draft, setDraft] = useState(base.draft)
  const keyed = useKeyedCall()

  /** The page catches up first, or a form that is opened again would start from the old version. */
  const send: typeof call = async (name, input) => {
    const output = await keyed(name, input)
    if (base.version !== undefined) await refreshTopicOf(name)
    return output
  }

  async function mergeLatest(before: JsonObject, mine: JsonObject): Promise<never> {
    const { definition, version } = await options.reread()
    const latest = options.draftOf(definition)
    const theirs = options.definitionOf(latest)
    setBase({ draft: latest, version })
    setDraft(options.draftOf(fieldsOf(merged(before, mine, theirs))))
    const fields = fieldNames(Object.keys(changesBetween(before, theirs)))
    throw new Error(fields ? t('conflict', { fields }) : t('conflict.unseen'))
  }

  const saving = useMutation({
    async mutationFn() {
      const [before, definition] = [options.definitionOf(base.draft), options.definitionOf(draft)]
      const changes = changesBetween(before, definition)
      try {
        return await options.save(send, { definition, changes, version: base.version })
      } catch (error) {
        if (codeOf(error) !== 'version-conflict') throw error
        return mergeLatest(before, definition)
      }
    },
    onSuccess: (result) => options.onSaved(result),
  })

  const edit = (changes: Partial<Draft>) => setDraft((now) => ({ ...now, ...changes }))
  return {
    draft,
    setDraft,
    edit,
    /** The `value` and `onChange` of a control for one key of the draft. */
    bind: <Key extends keyof Draft>(key: Key) => ({
      value: draft[key],
      onChange: (value: Draft[Key]) => setDraft((now) => ({ ...now, [key]: value })),
    }),
    /** A key for fields with a state of their own, which must start afresh after a conflict. */
    version: base.version,
    /** For a `FormDialog`. */
    dialog: { action: saving, changed: draft !== base.draft, onSubmit: () => saving.mutate() },
  }
}
