import { useOffered } from '../../api/hooks.ts'
import { PageBody, PageHeading } from '../../ui/layout.tsx'
import { Channels } from './channels.tsx'
import { t } from './texts.ts'

/** The outside services that Errand posts to and works with. */
export function ConnectionsPage() {
  const offered = useOffered()
  return (
    <PageBody narrow>
      <PageHeading title={t('title')} />
      {offered('notify.channels') && <Channels />}
    </PageBody>
  )
}
