import { Download } from 'lucide-react'
import { useOffered, useOperation } from '../../../api/hooks.ts'
import { saveFile } from '../../../files/bytes.ts'
import { Button } from '../../../ui/button.tsx'
import { Dialog } from '../../../ui/dialog/dialog.tsx'
import { Loaded, Notice } from '../../../ui/feedback.tsx'
import { Row, Section, Stack } from '../../../ui/layout.tsx'
import type { ConversionNote } from '../api.ts'
import { noteText } from '../problem-text.ts'
import { t } from '../texts.ts'

type Props = { id: string; source: string; cwd: string | undefined }

export function NoteList({ notes }: { notes: ConversionNote[] }) {
  return (
    <ul>
      {notes.map(({ step, message }, index) => (
        <li key={index}>
          {step && <code>{step}: </code>}
          {noteText(message)}
        </li>
      ))}
    </ul>
  )
}

function DownloadButton({ name, text }: { name: string; text: string }) {
  return (
    <Row>
      <Button icon={Download} onClick={() => saveFile(name, text)}>
        {name}
      </Button>
    </Row>
  )
}

function Converted({ id, source, cwd }: Props) {
  return (
    <Loaded query={useOperation('workflows.export', { source, name: id, cwd })}>
      {({ fileName, text, misfits, notes }) => (
        <>
          {text !== null && <DownloadButton name={fileName} text={text} />}
          {misfits.length + notes.length > 0 && (
            <Notice tone={text === null ? 'warning' : 'neutral'}>
              {text === null && t('export.misfit')}
              <NoteList notes={[...misfits, ...notes]} />
            </Notice>
          )}
        </>
      )}
    </Loaded>
  )
}

export function ExportDialog({ id, source, cwd, onClose }: Props & { onClose: () => void }) {
  const converts = useOffered()('workflows.export')
  return (
    <Dialog title={t('export')} onClose={onClose}>
      <Stack>
        <Section title={t('export.own')}>
          <DownloadButton
            name={id + (source.trimStart().startsWith('{') ? '.json' : '.yaml')}
            text={source}
          />
        </Section>
        {converts && (
          <Section title={t('export.other')}>
            <Converted id={id} source={source} cwd={cwd} />
          </Section>
        )}
      </Stack>
    </Dialog>
  )
}
