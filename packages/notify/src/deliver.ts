import { once } from 'node:events'
import { messageOf } from '@dsh-errand/plugin-kit'
import { WorkLoop, type NextStep } from '@dsh-errand/plugin-kit/durable'
import { report } from '@dsh-errand/plugin-kit/plugin'
import type { Channel } from './channel.ts'
import { dropExpired, followFeed, takeNotices, type CollectorParts } from './collector.ts'
import { PLUGIN } from './plugin.ts'
import type { Poster } from './poster.ts'
import { NOTICES, QUEUE } from './records.ts'
import { Sender } from './sender.ts'
import { upgradeChannel } from './upgrade.ts'

interface Parts extends CollectorParts {
  poster: Poster
  /** Nothing is sent before this resolves. */
  booted: Promise<unknown>
}

/** Queues and sends the channels' notifications, until the returned function is called. */
export function deliver(channels: Channel[], parts: Parts): () => Promise<void> {
  const { store, poster } = parts
  const stopping = new AbortController()
  const { signal } = stopping
  const drive = (step: () => Promise<NextStep>) =>
    new WorkLoop(step, {
      onFault(error) {
        if (!signal.aborted) report(PLUGIN, `notifications are held up: ${messageOf(error)}`)
      },
    })
  const followers = channels.map((channel) => followFeed(channel, parts))
  const catchUp = () => Promise.all(followers.map((follower) => follower.catchUp()))
  const notices = drive(() => takeNotices(channels, parts))
  const expiry = drive(() => dropExpired(parts))
  const senders = channels.map((channel) => {
    const sender = new Sender(channel, { store, poster, signal })
    return drive(() => sender.step())
  })

  let isSending = false
  const starting = drive(async () => {
    // The feed and the upgrade may both find a task. With nothing sent yet, they write one record.
    await catchUp()
    for (const channel of channels) await upgradeChannel(channel, parts)
    await Promise.all([catchUp(), dropExpired(parts)])
    await Promise.race([parts.booted, signal.aborted || once(signal, 'abort')])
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
      [...followers, starting, notices, expiry, ...senders].map((part) => part.stop()),
    )
  }
}
