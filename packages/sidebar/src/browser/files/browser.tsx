import type { TaskPath } from '@dsh-errand/tasks'
import { ArrowUp, File, Folder } from 'lucide-react'
import { IconButton } from '../ui/button.tsx'
import { Loaded } from '../ui/feedback.tsx'
import { Muted, Stack } from '../ui/layout.tsx'
import { usePointedAt, useStableList } from '../ui/list/stable-list.ts'
import css from './files.module.css'
import { FileView } from './preview.tsx'
import { isImage, usePath, type FileSource } from './source.ts'
import { t } from './texts.ts'

type Open = (path: string) => void

function Entries({
  folder,
  onOpen,
}: {
  folder: Extract<TaskPath, { type: 'folder' }>
  onOpen: Open
}) {
  const { path, entries, total } = folder
  const { pointedAt, handlers } = usePointedAt()
  const shown = useStableList(entries, ({ name }) => name, pointedAt)
  if (total === 0) return <Muted>{t('emptyFolder')}</Muted>
  return (
    <>
      <ul className={css.box} {...handlers}>
        {shown.map(({ item: entry }) => (
          <li key={entry.name}>
            <button
              type="button"
              className={css.entry}
              onClick={() => onOpen(`${path}/${entry.name}`)}
            >
              {entry.folder ? <Folder data-folder /> : <File />}
              {entry.name}
            </button>
          </li>
        ))}
      </ul>
      {total > entries.length && (
        <Muted>{t('moreEntries', { shown: entries.length, total })}</Muted>
      )}
    </>
  )
}

interface Props {
  from: FileSource
  path: string
  /** How often to look again, while something may be writing there. */
  everyMs: number | false
  onOpen: Open
}

/** Walks a task's directory. The host refuses what is outside it. */
export function FileBrowser({ from, path, everyMs, onOpen }: Props) {
  // An image is read whole, which is too much to repeat.
  const query = usePath(from, path, { everyMs: !isImage(path) && everyMs })
  // A path that cannot be read leads back to the top.
  const up = query.error ? '' : query.data?.parent
  return (
    <Stack>
      <div className={css.place}>
        <IconButton
          icon={ArrowUp}
          label={t('up')}
          disabled={typeof up !== 'string'}
          onClick={() => onOpen(up ?? '')}
        />
        <code>{query.data?.path === '.' ? t('top') : (query.data?.path ?? path)}</code>
      </div>
      <Loaded query={query}>
        {(found) =>
          found.type === 'file' ? (
            <FileView key={found.path} from={from} file={found} />
          ) : (
            <Entries key={found.path} folder={found} onOpen={onOpen} />
          )
        }
      </Loaded>
    </Stack>
  )
}
