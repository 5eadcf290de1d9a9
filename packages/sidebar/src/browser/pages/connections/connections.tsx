import { useOffered } from '../../api/hooks.ts'
import { PageBody, PageHeading } from '../../ui/layout.tsx'
import { Channels } from './channels.tsx'
import { Forges } from './forges.tsx'
import { t } from './texts.ts'

/** The outside services that Errand posts to and works with. */
export function ConnectionsPage() {
  const offered = useOffered()
  return (
    <PageBody narrow>
      <PageHeading title={t('title')} />
      {offered('forges.list') && <Forges />}
      {offered('notify.channels') && <Channels />}
    </PageBody>
  )
}
