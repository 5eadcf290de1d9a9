import { once } from 'node:events'
import { messageOf } from '@dsh-errand/plugin-kit'
import { WorkLoop, type NextStep } from '@dsh-errand/plugin-kit/durable'
import { report } from '@dsh-errand/plugin-kit/plugin'
import type { Channel } from '../channels/channel.ts'
import { PLUGIN } from '../config.ts'
import { dropExpired, followFeed, takeNotices, type CollectorDeps } from './collector.ts'
import { NOTICES, QUEUE } from './records.ts'
import { ChannelSender } from './sender.ts'
import { upgradeChannel } from './upgrade.ts'
import type { WebhookClient } from './webhook-client.ts'

interface DeliveryDeps extends CollectorDeps {
  client: WebhookClient
  /** Nothing is sent before this resolves. */
  booted: Promise<unknown>
}

/** Queues and sends the channels' notifications, until the returned function is called. */
export function deliver(channels: Channel[], deps: DeliveryDeps): () => Promise<void> {
  const { store, client } = deps
  const stopping = new AbortController()
  const { signal } = stopping
  const loopOf = (step: () => Promise<NextStep>) =>
    new WorkLoop(step, {
      onFault(error) {
        if (!signal.aborted) report(PLUGIN, `notifications are held up: ${messageOf(error)}`)
      },
    })
  const followers = channels.map((channel) => followFeed(channel, deps))
  const catchUp = () => Promise.all(followers.map((follower) => follower.catchUp()))
  const notices = loopOf(() => takeNotices(channels, deps))
  const expiry = loopOf(() => dropExpired(deps))
  const senders = channels.map((channel) => {
    const sender = new ChannelSender(channel, { store, client, signal })
    return loopOf(() => sender.step())
  })

  let isSending = false
  const starting = loopOf(async () => {
    // The feed and the upgrade may both find a task. With nothing sent yet, they write one record.
    await catchUp()
    for (const channel of channels) await upgradeChannel(channel, deps)
    await Promise.all([catchUp(), dropExpired(deps)])
    await Promise.race([deps.booted, signal.aborted || once(signal, 'abort')])
    isSending = true
    for (const loop of [notices, expiry, ...senders]) loop.wake()
    return 'over'
  })
  const unsubscribe = store.onCommit(({ elsewhere, namespaces }) => {
    if (!isSending) return
    if (elsewhere || namespaces.includes(NOTICES.namespace)) notices.wake()
    if (!(elsewhere || namespaces.includes(QUEUE.namespace))) return
    for (const sender of senders) sender.wake()
  })
  starting.wake()
  return async () => {
    unsubscribe()
    stopping.abort()
    await Promise.all(
      [...followers, starting, notices, expiry, ...senders].map((loop) => loop.stop()),
    )
  }
}
