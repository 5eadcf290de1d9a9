import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { onTestFinished } from 'vitest'

/** A query message that keeps a transaction open for longer than any test, past all its timeouts. */
const SLEEP = Buffer.from('Q\0\0\0\u0019SELECT pg_sleep(600)\0')

/** The network between one host and the database, which a test can break in several ways. */
export async function startLink(databaseUrl) {
  const target = new URL(databaseUrl)
  const sockets = new Set()
  let mode = 'up'
  /** What to do to the next commit that has this text in it. */
  let ambush
  /** The next connection that sends this text breaks. */
  let fatalText
  let received = 0
  let lost = ''
  /** What the database has sent since a commit whose answer is late, and the socket that it is for. */
  let late

  const server = createServer((client) => {
    if (mode === 'down') return client.destroy()
    const upstream = connect(Number(target.port), target.hostname)
    let isArmed = false
    let isMuted = false
    let isHeld = false
    const pair = [client, upstream]
    const cut = () => pair.forEach((socket) => socket.destroy())
    for (const socket of pair) {
      sockets.add(socket.setNoDelay())
      socket.on('error', () => {}).on('close', () => mode !== 'silent' && cut())
    }
    client.on('data', (bytes) => {
      if (mode === 'silent') lost += bytes.toString()
      if (mode === 'silent' || isHeld) return
      if (fatalText && bytes.includes(fatalText)) {
        fatalText = undefined
        return cut()
      }
      isArmed ||= ambush !== undefined && bytes.includes(ambush.text)
      const isDue = isArmed && bytes.includes('COMMIT')
      if (!isDue) return void upstream.write(bytes)
      const { loses, sprung } = ambush
      ambush = undefined
      isArmed = false
      // The query message that holds COMMIT begins five bytes before that word.
      const before = bytes.subarray(0, bytes.indexOf('COMMIT') - 5)
      if (loses === 'nothing but time') {
        isHeld = true
        upstream.write(Buffer.concat([before, SLEEP]))
        return sprung.resolve()
      }
      if (loses === 'time for the answer') {
        late = { client, chunks: [] }
        upstream.write(bytes)
        return sprung.resolve()
      }
      if (loses === 'news') {
        upstream.write(
          bytes.toString('latin1').replace('NOTIFY errand,', 'SELECT 1 / 0, '),
          'latin1',
        )
        return sprung.resolve()
      }
      isMuted = loses === 'answer'
      if (isMuted) upstream.write(bytes)
      else if (loses === 'commit') cut()
      else mode = 'silent'
      // Its last five bytes are the message that tells the server that the statement is complete.
      if (loses === 'the end of a statement') upstream.write(before.subarray(0, -5))
      sprung.resolve()
    })
    upstream.on('data', (bytes) => {
      received += bytes.length
      if (late?.client === client) late.chunks.push(bytes)
      else if (isMuted && bytes.includes('COMMIT')) cut()
      else if (!isMuted && mode !== 'silent') client.write(bytes)
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const reset = (next) => {
    mode = next
    for (const socket of sockets) socket.destroy()
  }
  onTestFinished(() => {
    reset('down')
    server.close()
  })

  const url = new URL(databaseUrl)
  url.port = server.address().port
  return {
    url: url.href,
    /** How many bytes the database has sent. */
    received: () => received,
    /** What the host has sent into the silence. */
    lost: () => lost,
    /** What waits for `catchUp`. */
    late: () => Buffer.concat(late.chunks).toString(),
    catchUp() {
      late.client.write(Buffer.concat(late.chunks))
      late = undefined
    },
    /** Connections break, and new ones are refused. */
    down: () => reset('down'),
    /** Nothing gets through, and neither end is told. */
    silence: () => (mode = 'silent'),
    up: () => reset('up'),
    breakAt: (text) => (fatalText = text),
    /**
     * Of the next transaction with `text`, loses the `commit`, its `answer` or its `news`; or falls silent with
     * the loss of `everything` or of `the end of a statement`. With `nothing but time`, it stays
     * open with all its locks, just before its COMMIT. With `time for the answer`, it is made, and
     * the host hears no more on that connection until `catchUp`.
     */
    lose(loses, text) {
      ambush = { loses, text, sprung: Promise.withResolvers() }
      return ambush.sprung.promise
    },
  }
}
