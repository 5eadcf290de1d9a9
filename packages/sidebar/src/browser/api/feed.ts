import type { Changes } from '@dsh-errand/control'
import { ObservableStore } from '../store.ts'

const FIRST_RETRY_MS = 500
const MAX_RETRY_MS = 5000

/** The latest message of the change feed. */
export const changes = new ObservableStore<Changes>({ tasks: [], topics: [] })

/** True from when the connection is lost until it is back. */
export const offline = new ObservableStore(false)

/** Keeps the one WebSocket open. Its first message says that all has changed, which catches up. */
export function followFeed(): () => void {
  const stopped = new AbortController()
  let socket: WebSocket
  let timer: number | undefined
  let delay = FIRST_RETRY_MS

  const onMessage = ({ data }: MessageEvent<string>) => {
    delay = FIRST_RETRY_MS
    offline.set(false)
    changes.set(JSON.parse(data))
  }
  const onClose = () => {
    offline.set(true)
    timer = window.setTimeout(connect, delay)
    delay = Math.min(delay * 2, MAX_RETRY_MS)
  }
  function connect() {
    socket = new WebSocket(`${location.origin.replace('http', 'ws')}/errand/changes`)
    socket.addEventListener('message', onMessage, stopped)
    socket.addEventListener('close', onClose, stopped)
  }

  connect()
  return () => {
    stopped.abort()
    clearTimeout(timer)
    socket.close()
  }
}
