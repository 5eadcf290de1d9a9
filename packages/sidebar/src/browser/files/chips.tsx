import type { TaskFile } from '@dsh-errand/tasks'
import { Paperclip } from 'lucide-react'
import { useState } from 'react'
import { Button } from '../ui/button.tsx'
import { Row } from '../ui/layout.tsx'
import { Code } from '../ui/text/code.tsx'
import css from './files.module.css'
import { FilePreview } from './preview.tsx'

/** Files by name, each of which opens in place. Of one that is elsewhere, only the URL is shown. */
export function FileChips({ task, files }: { task: string; files: TaskFile[] }) {
  const [open, setOpen] = useState<number>()
  const shown = open === undefined ? undefined : files[open]
  if (files.length === 0) return null
  return (
    <>
      <Row>
        {files.map(({ name }, index) => (
          <Button
            key={index}
            small
            icon={Paperclip}
            aria-pressed={index === open}
            onClick={() => setOpen(index === open ? undefined : index)}
          >
            <span title={name} className={css.chip}>
              {name}
            </span>
          </Button>
        ))}
      </Row>
      {shown?.path && <FilePreview task={task} path={shown.path} />}
      {shown && !shown.path && <Code text={shown.url ?? shown.name} />}
    </>
  )
}
