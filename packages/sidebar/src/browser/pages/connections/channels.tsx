import type { ChannelView } from '@dsh-errand/notify'
import { Plus } from 'lucide-react'
import { useState } from 'react'
import { useAction, useOperation } from '../../api/hooks.ts'
import { Button } from '../../ui/button.tsx'
import { Loaded, Notice } from '../../ui/feedback.tsx'
import { Muted, Section } from '../../ui/layout.tsx'
import { ChannelForm, eventsOf } from './channel-form.tsx'
import { ConnectionCard } from './connection-card.tsx'
import { t } from './texts.ts'

function Channel({ channel }: { channel: ChannelView }) {
  const { name, source, format, settings, waiting, error } = channel
  const test = useAction('notify.test')
  const about = [
    format && t.find(`format.${format}`),
    ...eventsOf(settings).map((event) => t.find(`event.${event}`)),
    waiting > 0 && t('waiting', { count: waiting }),
  ]
  return (
    <ConnectionCard
      name={name}
      source={source}
      about={about.filter(Boolean).join(' · ')}
      problem={error}
      test={{
        ...test,
        run: () => test.mutate({ channel: name }),
        passed: test.data && t('channel.passed'),
      }}
      form={(close) => <ChannelForm channel={channel} onClose={close} onSaved={test.reset} />}
      removal={{
        operation: 'notify.remove',
        consequence: t('channel.remove'),
        warning: waiting > 0 && (
          <Notice tone="warning">{t('channel.inUse', { count: waiting })}</Notice>
        ),
      }}
    />
  )
}

export function Channels() {
  const [creating, setCreating] = useState(false)
  const add = (
    <Button icon={Plus} onClick={() => setCreating(true)}>
      {t('channel.new')}
    </Button>
  )
  return (
    <Section title={t('channels')} actions={add}>
      <Muted>{t('channels.about')}</Muted>
      <Loaded query={useOperation('notify.channels', {}, { fresh: true })}>
        {({ channels }) =>
          channels.map((channel) => <Channel key={channel.name} channel={channel} />)
        }
      </Loaded>
      {creating && <ChannelForm onClose={() => setCreating(false)} />}
    </Section>
  )
}
