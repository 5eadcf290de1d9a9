import { Paperclip, X } from 'lucide-react'
import { useRef, useState } from 'react'
import { formatSize } from '../../files/bytes.ts'
import { IconButton } from '../../ui/button.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { FieldGroup } from '../../ui/form/form.tsx'
import { Muted } from '../../ui/layout.tsx'
import css from './attachments.module.css'
import { attach, edit, type NewTaskDraft } from './draft.ts'
import { t } from './texts.ts'

export function Attachments({ files, refused }: Pick<NewTaskDraft, 'files' | 'refused'>) {
  const picker = useRef<HTMLInputElement>(null)
  const [over, setOver] = useState(false)
  return (
    <FieldGroup label={t('files')}>
      <div
        className={css.drop}
        data-over={over}
        onDragOver={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={() => setOver(false)}
      >
        {t('drop')}{' '}
        <button type="button" onClick={() => picker.current?.click()}>
          {t('choose')}
        </button>
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={({ target }) => {
            attach(target.files ?? [])
            target.value = ''
          }}
        />
      </div>
      {refused.length > 0 && <Notice tone="danger">{refused.join('\n')}</Notice>}
      {files.map((file, index) => (
        <div key={index} className={css.file}>
          <Paperclip />
          <span title={file.name}>{file.name}</span>
          <Muted>{formatSize(file.size)}</Muted>
          <IconButton
            icon={X}
            label={t('remove', { name: file.name })}
            onClick={() => edit({ files: files.toSpliced(index, 1), refused: [] })}
          />
        </div>
      ))}
    </FieldGroup>
  )
}
