import type { TaskPath } from '@dsh-errand/tasks'
import { useMutation } from '@tanstack/react-query'
import { CodeXml, Download, FileText } from 'lucide-react'
import { lookup } from 'mrmime'
import { useMemo, useState } from 'react'
import { call } from '../api/call.ts'
import { CopyButton, IconButton } from '../ui/button.tsx'
import { Problem } from '../ui/feedback.tsx'
import { Muted, Spacer } from '../ui/layout.tsx'
import { Markdown } from '../ui/text/markdown.tsx'
import { formatSize, fromBase64, LARGEST_FILE, nameOf, saveFile } from './bytes.ts'
import css from './files.module.css'
import { isImage, usePath, type FileSource } from './source.ts'
import { t } from './texts.ts'

type FileRead = Extract<TaskPath, { type: 'file' }>

async function download({ operation, id }: FileSource, { path, size }: FileRead): Promise<void> {
  if (size > LARGEST_FILE) throw new Error(t('tooLarge', { size: formatSize(size), path }))
  const whole = await call(operation, { id, path, maxBytes: LARGEST_FILE })
  if (whole.type === 'file') saveFile(nameOf(path), fromBase64(whole.base64))
}

function contentOf({ path, base64 }: FileRead) {
  if (isImage(path)) return { image: `data:${lookup(path)};base64,${base64}` }
  const bytes = fromBase64(base64)
  return bytes.includes(0) ? {} : { text: new TextDecoder().decode(bytes), length: bytes.length }
}

export function FileView({ from, file }: { from: FileSource; file: FileRead }) {
  const { image, text, length = file.size } = useMemo(() => contentOf(file), [file])
  const [source, setSource] = useState(false)
  const saving = useMutation({ mutationFn: () => download(from, file) })
  const name = nameOf(file.path)
  const markdown = lookup(name) === 'text/markdown'
  return (
    <div className={css.box}>
      <div className={css.head}>
        <FileText />
        <strong title={file.path}>{name}</strong>
        <Muted>{formatSize(file.size)}</Muted>
        <Spacer />
        {markdown && (
          <IconButton
            icon={CodeXml}
            label={t('source')}
            aria-pressed={source}
            onClick={() => setSource(!source)}
          />
        )}
        {text && length === file.size && <CopyButton text={text} />}
        <IconButton icon={Download} label={t('download')} onClick={() => saving.mutate()} />
      </div>
      <div tabIndex={0} className={css.content}>
        <Problem error={saving.error} />
        {length < file.size && (
          <Muted>{t('cut', { shown: formatSize(length), size: formatSize(file.size) })}</Muted>
        )}
        {image && <img src={image} alt={name} />}
        {!image && !text && <Muted>{t(text === '' ? 'empty' : 'binary')}</Muted>}
        {text && (markdown && !source ? <Markdown text={text} /> : <pre>{text}</pre>)}
      </div>
    </div>
  )
}

/** A file in a task's directory or its own folder. While `frozen` it stays as it was last read. */
export function FilePreview({
  task,
  path,
  frozen,
}: {
  task: string
  path: string
  frozen?: boolean
}) {
  const from: FileSource = { operation: 'tasks.read', id: task }
  const { data, error } = usePath(from, path, { enabled: !frozen })
  // An answer can end the run, and take the file away with its checkout.
  if (!data) return <Problem error={error} />
  return data.type === 'file' ? <FileView from={from} file={data} /> : <code>{data.path}</code>
}
