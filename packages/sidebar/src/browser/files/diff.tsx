import type { Diff } from '@dsh-errand/workflow'
import { ChevronRight, FileDiff } from 'lucide-react'
import type parsePatch from 'parse-diff'
import { useMemo, useState } from 'react'
import { CopyButton } from '../ui/button.tsx'
import { Badge, Empty, Notice } from '../ui/feedback.tsx'
import { Muted, Row, Spacer, Stack } from '../ui/layout.tsx'
import css from './files.module.css'
import { filesOf, type FileChange } from './patch.ts'
import { t } from './texts.ts'

/** Files past this many, and those with more changed lines than this, start folded. */
const UNFOLDED = { files: 20, lines: 400 }

const TONES = { add: 'success', del: 'danger', normal: undefined }

function Line({ change }: { change: parsePatch.Change }) {
  const normal = change.type === 'normal'
  return (
    <div data-tone={TONES[change.type]} className={css.line}>
      <span>{normal ? change.ln1 : change.type === 'del' && change.ln}</span>
      <span>{normal ? change.ln2 : change.type === 'add' && change.ln}</span>
      <code>{change.content}</code>
    </div>
  )
}

function modeNote({ oldMode: from, newMode: to }: FileChange): string | undefined {
  if (!from || !to || from === to) return undefined
  if (to === '100755') return t('executable')
  return from === '100755' ? t('notExecutable') : t('mode', { from, to })
}

/** What happened to a file apart from its lines. */
function notesOf(file: FileChange): string[] {
  const { deleted, binary, from, to } = file
  const fate = file.new ? 'added' : deleted ? 'deleted' : from !== to && 'renamed'
  return [fate && t(fate), binary && t('binaryChange'), modeNote(file)].flatMap(
    (note) => note || [],
  )
}

function ChangedFile({ file, unfolded }: { file: FileChange; unfolded: boolean }) {
  const [open, setOpen] = useState(unfolded)
  const names = new Set([file.from, file.to].filter((name) => name !== '/dev/null'))
  const name = [...names].join(' → ')
  return (
    <div className={css.box}>
      <button
        type="button"
        aria-expanded={open}
        className={css.head}
        onClick={() => setOpen(!open)}
      >
        <ChevronRight />
        <strong title={name}>{name}</strong>
        <Spacer />
        {notesOf(file).map((note) => (
          <Badge key={note}>{note}</Badge>
        ))}
        {file.chunks.length > 0 && (
          <>
            <span data-tone="success">+{file.additions}</span>
            <span data-tone="danger">−{file.deletions}</span>
          </>
        )}
      </button>
      {open &&
        file.chunks.map((chunk) => (
          <div key={chunk.content}>
            <code className={css.hunk}>{chunk.content}</code>
            {chunk.changes.map((change, index) => (
              <Line key={index} change={change} />
            ))}
          </div>
        ))}
    </div>
  )
}

export function DiffView({ diff }: { diff: Diff }) {
  const files = useMemo(() => filesOf(diff.patch), [diff.patch])
  const isWhole = !diff.truncated && diff.withheld.length === 0
  if (files.length === 0 && isWhole) return <Empty icon={FileDiff} title={t('noChanges')} />
  return (
    <Stack>
      {diff.of === 'directory' && <Notice>{t('ofDirectory')}</Notice>}
      {diff.truncated && <Notice tone="warning">{t('patchCut')}</Notice>}
      {diff.withheld.length > 0 && (
        <Notice tone="warning">{`${t('withheld')} ${diff.withheld.join(', ')}`}</Notice>
      )}
      <Row>
        <Muted>{t('changed', { count: files.length })}</Muted>
        <Spacer />
        {!diff.truncated && <CopyButton text={diff.patch} label={t('copyPatch')} />}
      </Row>
      {files.map((file, index) => (
        <ChangedFile
          key={`${file.from} ${file.to}`}
          file={file}
          unfolded={index < UNFOLDED.files && file.additions + file.deletions <= UNFOLDED.lines}
        />
      ))}
    </Stack>
  )
}
