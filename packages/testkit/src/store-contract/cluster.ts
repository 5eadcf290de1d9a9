import type { Change, Claim } from '@dsh-errand/task-store'
import { expect, it } from 'vitest'
import type { NewStore, StoreFixture } from './fixture.ts'

const wake = (task: string): Change => ({ do: 'wake', task, wake: { type: 'nudge' } })
const types = ({ wakes }: Claim) => wakes.map(({ type }) => type)

async function hostOf(fixture: StoreFixture) {
  const cluster = fixture.store.cluster ?? expect.unreachable('The store has no cluster.')
  return { ...fixture, ...(await fixture.work()), cluster, name: cluster.host }
}

export function clusterContract(fresh: NewStore): void {
  async function twoHosts() {
    const first = await fresh()
    return { a: await hostOf(first), b: await hostOf(await first.again()) }
  }

  /** A task that has had one turn in a place on `a`, which has then stopped. */
  async function tiedToStoppedHost(...changes: ((task: string) => Change)[]) {
    const { a, b } = await twoHosts()
    const task = await a.create({ place: 'folder', startsHere: true })
    const claim = await a.turn(task)
    await a.write(...changes.map((change) => change(task)))
    await a.end(claim)
    await a.worker.close()
    await a.close()
    await b.write(wake(task))
    return { a, b, task, claim: await b.turn(task) }
  }

  it('lists its hosts by name, with their state and their work', async () => {
    const { a, b } = await twoHosts()
    await a.turn(await a.create({ place: 'folder', startsHere: true }))
    const hosts = await b.cluster.hosts()
    expect(hosts.map(({ name }) => name)).toEqual([a.name, b.name].toSorted())
    const running = { state: 'running', slots: 100 }
    expect(hosts.find(({ name }) => name === a.name)).toMatchObject({
      ...running,
      turns: 1,
      tied: 1,
    })
    expect(hosts.find(({ name }) => name === b.name)).toMatchObject({
      ...running,
      turns: 0,
      tied: 0,
    })
  })

  it('runs the tasks of one place on one host, whichever creates them', async () => {
    const { a, b } = await twoHosts()
    await a.create({ place: 'folder', startsHere: true })
    const task = await b.create({ place: 'folder', startsHere: true })
    const claim = await a.turn(task)
    expect(claim.away).toBeUndefined()
    expect(claim.task.hosts).toEqual([a.name])
    expect(await b.turnCount(task)).toBe(0)
  })

  it('gives a turn elsewhere while its host is stopped, and says what a move would lose', async () => {
    const free = await tiedToStoppedHost()
    expect(free.claim.away).toEqual({ host: free.a.name, isOccupied: false })
    const occupied = await tiedToStoppedHost((task) => ({ do: 'occupy', task }))
    expect(occupied.claim.away).toEqual({ host: occupied.a.name, isOccupied: true })
  })

  it('moves a place only from a host that is not running', async () => {
    const running = await twoHosts()
    const kept = await running.a.create({ place: 'folder', startsHere: true })
    await running.b.write({ do: 'move', task: kept })
    await running.a.turn(await running.b.create({ place: 'folder' }))

    const { a, b, task, claim } = await tiedToStoppedHost()
    await b.write({ do: 'move', task }, wake(task))
    await b.end(claim)
    const moved = await b.turn(task, 2)
    expect(moved.away).toBeUndefined()
    expect(moved.task.hosts).toEqual([a.name, b.name])
  })

  it('retires only a host that has stopped, and wakes the tasks that waited for it', async () => {
    const { a, b, task, claim } = await tiedToStoppedHost()
    await b.end(claim)
    await expect(b.cluster.retire(b.name)).rejects.toMatchObject({ code: 'host-in-use' })
    expect(await b.cluster.hosts()).toContainEqual(
      expect.objectContaining({ name: a.name, state: 'stopped' }),
    )
    await b.cluster.retire(a.name)
    const freed = await b.turn(task, 2)
    expect(types(freed)).toEqual(['host'])
    expect(freed.away).toBeUndefined()
    expect(await b.cluster.hosts()).toMatchObject([{ name: b.name }])
    await expect(b.cluster.retire(a.name)).rejects.toMatchObject({ code: 'host-not-found' })
  })

  it('gives all hosts the first candidate for a secret', async () => {
    const { a, b } = await twoHosts()
    expect(await b.cluster.secret('key')).toBeUndefined()
    const [one, other] = await Promise.all([
      a.cluster.secret('key', 'of a'),
      b.cluster.secret('key', 'of b'),
    ])
    expect(['of a', 'of b']).toContain(one)
    expect([other, await a.cluster.secret('key', 'later')]).toEqual([one, one])
  })

  it("keeps the first bytes of a tree's file for all hosts, until the tree is removed", async () => {
    const { a, b } = await twoHosts()
    const root = await a.create({ place: 'folder', startsHere: true })
    const file = { root, path: '/files/报告.bin', host: a.name }
    await a.cluster.putFile(root, file.path, Uint8Array.of(0, 255))
    await b.cluster.putFile(root, file.path, Uint8Array.of(1))
    expect(await b.cluster.files({ root })).toEqual([file])
    expect(await b.cluster.files({ path: file.path })).toEqual([file])
    expect([...((await b.cluster.readFile(file)) ?? [])]).toEqual([0, 255])

    await a.cluster.putFile('never-created', '/other', Uint8Array.of(1))
    await a.cluster.removeFiles('never-created')
    expect(await b.cluster.files({ path: '/other' })).toEqual([])
    await a.end(await a.turn(root), { end: 'completed' })
    await b.write({ do: 'remove', root })
    expect(await a.cluster.files({ root })).toEqual([])
    expect(await a.cluster.readFile(file)).toBeUndefined()
  })
}
