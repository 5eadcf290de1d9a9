import { advance } from '../src/index.ts'
import { graphOf } from './known.ts'

export const GIVEN = { brief: 'the brief', inputs: {} }
export const BOOM = { code: 'boom', message: 'It broke.', retryable: false }

/** Drives the interpreter as a host does: everything that it keeps goes through JSON. */
export class Driver {
  memo = new Map()
  /** The launches that have not settled, by key. */
  open = new Map()
  launches = []
  cancels = []
  reads = 0
  end
  checkpoint
  graph
  earlier

  constructor(graph, earlier) {
    this.graph = graph
    this.earlier = earlier
  }

  get keys() {
    return this.launches.map(({ key }) => key)
  }

  get running() {
    return [...this.open.keys()]
  }

  read = async (key) => {
    this.reads += 1
    return this.memo.has(key) ? JSON.parse(this.memo.get(key)) : undefined
  }

  /** A transition that is not committed, as when the host dies during it. */
  attempt(events) {
    const state = this.checkpoint && JSON.parse(this.checkpoint)
    return advance(this.graph, state, events, { read: this.read, earlier: this.earlier?.read })
  }

  commit({ state, writes, launch, cancel, end }) {
    this.checkpoint = JSON.stringify(state)
    for (const [key, value] of Object.entries(writes)) this.memo.set(key, JSON.stringify(value))
    for (const child of launch) this.open.set(child.key, child)
    this.launches.push(...launch)
    this.cancels.push(...cancel)
    this.end ??= end
    return this
  }

  async send(...events) {
    const transition = await this.attempt(events)
    this.commit(transition)
    return transition.more ? this.send() : this
  }

  settle(key, result) {
    if (!this.open.delete(key)) throw new Error(`${key} is not among ${this.running.join()}`)
    return this.send({ type: 'settled', key, result })
  }

  complete(key, output = key) {
    return this.settle(key, { state: 'completed', output })
  }

  fail(key) {
    return this.settle(key, { state: 'failed', error: BOOM })
  }

  /** Settles children, oldest first, until none is left. `outputs` are by key; `BOOM` fails. */
  async finish(outputs = {}) {
    for (const key of this.open.keys()) {
      if (this.cancels.includes(key)) await this.settle(key, { state: 'canceled' })
      else await (outputs[key] === BOOM ? this.fail(key) : this.complete(key, outputs[key]))
    }
    return this
  }

  /** A new run that takes this one up. */
  again(again, graph = this.graph) {
    return new Driver(graph, this).send({ type: 'start', given: GIVEN, again })
  }
}

export async function start(file, given = {}) {
  return new Driver(await graphOf(file)).send({ type: 'start', given: { ...GIVEN, ...given } })
}
