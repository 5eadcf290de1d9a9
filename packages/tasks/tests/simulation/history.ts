/**
 * One history: the real state machine and the real logic of batches, with hosts, people and the clock
 * acting in an order that a seed decides. Every wait of the real driver is a point of interleaving.
 */
import { Transaction } from '../../../task-store/src/provider.ts'
import { MemoryTables } from '../../../task-store/tests/memory/tables.ts'
import { dice } from '../../../workflow-graph/tests/random.ts'
import { hasCome } from '../../src/machine/time.ts'
import { waking } from '../../src/machine/wakes.ts'
import { closing } from '../../src/machine/questions.ts'
import { draftRoot } from '../../src/start/draft.ts'
import { Clock } from './clock.ts'
import { Model, SLOTS } from './model.ts'
import { APPROVING, KINDS, randomRequest } from './script.ts'
import { SimulatedTurn } from './turn.ts'

const OFFERED = Object.entries(KINDS).map(([kind, { takesSlot = true }]) => ({
  kind,
  slot: takesSlot,
}))

const MAX_TICKS = 20_000

export class History {
  tables = new MemoryTables()
  clock = new Clock()
  model = new Model(this.clock)
  turns = []
  /** The parents whose next turn may be decided with a child's end. */
  parents = new Map()
  tick = 0
  #ids = 0
  #writes = []
  #hosts = []
  #gone = []
  #isDue = false

  constructor(seed, decide) {
    this.roll = dice(Math.imul(seed, 2_654_435_761))
    this.decide = decide
    this.losesExecutors = seed % 2 === 0
    // More tasks than slots, all alike, that give their slots up while they wait for approval.
    this.isCrowded = seed % 3 === 0
  }

  newId = () => String(100_000 + this.#ids++)

  write(batch, onResult, host) {
    this.#writes.push({ batch, onResult, host })
  }

  /** The executors' calls that are under way, in turns that have not been taken over. */
  calls() {
    return this.turns.flatMap((turn) => (!turn.isLost && turn.call) || [])
  }

  run() {
    const { roll } = this
    for (let hosts = 1 + roll(2); hosts > 0; hosts--) this.#boot()
    for (let roots = 1 + Number(roll(3) === 0); roots > 0; roots--) this.#start()
    for (let more = this.isCrowded ? 5 : 0; more > 0; more--) this.#start(APPROVING)
    for (let left = 10 + roll(this.isCrowded ? 150 : 50); left > 0; left--) {
      if (roll(6) === 0 || !this.#work()) this.#upset()
    }
    for (const { id } of this.tables.select((row) => row.paused)) this.#pause(id, false)
    for (const host of this.#hosts) if (!host.executor) this.#toggleExecutors(host)
    while (this.tick < MAX_TICKS && this.#goOn());
    this.model.atRest(this.tables)
  }

  pass(ms) {
    this.clock.pass(ms)
    this.#isDue = true
  }

  /** The host's process dies, with its turns and all that it has yet to commit. */
  crash(host) {
    this.#writes = this.#writes.filter((write) => write.host !== host)
    this.#lose(host)
    this.turns = this.turns.filter((turn) => turn.host !== host)
  }

  /** The others take its turns over, although they may still be running. */
  #lose(host) {
    if (!this.#hosts.includes(host)) return
    for (const turn of this.turns) if (turn.host === host) turn.lose()
    this.#hosts = this.#hosts.filter((other) => other !== host)
    this.#gone.push(host.id)
    this.#boot()
  }

  #boot() {
    const host = { id: this.newId(), slots: SLOTS, pinnedOnly: false }
    this.#hosts.push(host)
    this.#toggleExecutors(host)
  }

  /** Loads the host's executors, or takes them away. */
  #toggleExecutors(host) {
    host.executor = host.executor ? undefined : { loadedAt: this.clock.now }
    host.kinds = host.executor ? OFFERED : []
    for (const turn of this.turns) if (turn.host === host && turn.call) turn.unload()
    this.#isDue = true
  }

  #pick(list) {
    return list[this.roll(list.length || 1)]
  }

  /** Lets one turn take a step, or commits. False if neither is possible. */
  #work() {
    this.tick += 1
    const able = this.turns.filter((turn) => turn.canStep())
    const mayCommit = this.#writes.length > 0 || this.#isDue
    if (able.length === 0 && !mayCommit) return false
    const turn = able[this.roll(able.length + Number(mayCommit))]
    if (turn) turn.step()
    else this.#commit()
    return true
  }

  /** Lets whatever is waited for happen. False at rest. */
  #goOn() {
    if (this.#work() || this.#answer() || this.#ring()) return true
    const suspect = this.turns.find(({ facts, call }) => facts.isIsolated && call?.isRejoining)
    suspect?.makeWay()
    return suspect !== undefined
  }

  #upset() {
    const { roll, tables } = this
    const [what, host] = [roll(16), this.#pick(this.#hosts)]
    const task = this.#pick(tables.select((row) => !row.outcome))
    if (what < 4) this.#answer()
    else if (what < 7) this.#ring()
    else if (what < 10 && task) this.#cancel(task)
    else if (what === 10 && task) this.#pause(task.root, roll(2) === 0)
    else if (what === 11) this.#moveClock([-200, 30, 200][roll(3)])
    else if (what === 15 && this.losesExecutors) this.#toggleExecutors(host)
    else if (what === 12) for (const turn of this.turns) if (turn.host === host) turn.unload()
    if (what < 13 || what === 15) return
    this.model.crashedByChance()
    if (what === 13) this.crash(host)
    else if (!this.#writes.some((write) => write.host === host)) this.#lose(host)
  }

  #start(given = randomRequest(this.roll)) {
    const request = { id: this.newId(), owner: `${this.roll(2)}`, ...given }
    const task = draftRoot(request, undefined, (kind) => KINDS[kind])
    this.write({ changes: [{ do: 'create', task }] }, () => this.model.started(task.id))
  }

  #cancel(task) {
    const changes = [waking(task.id, { type: 'stop' })]
    this.write({ changes }, () => this.model.canceled(task, this.tick))
  }

  #pause(root, paused) {
    this.write({ changes: [{ do: 'pause', root, paused }] }, () => {})
    this.#commit()
  }

  #answer() {
    const question = this.#pick([...this.tables.questions.values()])?.body
    if (!question) return false
    const givesUp = question.text.includes('crashing') ? this.roll(2) === 0 : this.roll(8) === 0
    const answer = { choice: question.choices && (givesUp ? 'fail' : 'rerun') }
    const reply = waking(question.task, { type: 'reply', data: { question: question.id, answer } })
    this.write(
      {
        if: [{ is: 'question-open', question: question.id }],
        changes: [...closing(question, answer), reply],
      },
      ({ applied }) => applied && this.model.answered(question, answer.choice),
    )
    return true
  }

  /** Moves the clock on to the next timer. */
  #ring() {
    const times = this.tables.select((row) => row.dueAt !== null).map(({ dueAt }) => dueAt)
    if (times.length > 0) this.pass(Math.max(Math.min(...times) - this.clock.now, 0))
    return times.length > 0
  }

  #moveClock(ms) {
    if (Math.abs(ms) > 100) this.clock.step(ms)
    else this.clock.pass(ms)
    this.#isDue = true
  }

  #commit() {
    const { tables, model, clock } = this
    const tx = new Transaction(tables, clock.now)
    const writes = this.#writes.splice(0)
    const results = writes.map(({ batch }) => tx.apply(batch))
    for (const { task, worker } of this.#gone.length > 0 ? tables.held() : []) {
      if (this.#gone.includes(worker)) tx.reclaim(task, worker)
    }
    for (const id of tables.due(clock.now)) tx.fireTimer(id, (time) => hasCome(clock, time))
    this.#hosts.reverse()
    for (const host of this.#hosts) tx.handOut(host, tables)
    this.#isDue = false
    this.#gone = []
    const committed = tx.finish()
    tables.write(committed)

    this.tick += 1
    writes.forEach(({ onResult }, at) => onResult(results[at]))
    for (const { body } of committed.asked) model.asked(body)
    for (const { type, task, state } of committed.published) {
      if (type !== 'ended') continue
      model.ended(
        task,
        state,
        tables.select(({ parent }) => parent === task),
      )
    }
    for (const turn of this.turns) if (committed.woken.has(turn.task.id)) turn.woken()
    for (const { row, worker, wakes } of committed.begun) {
      const host = this.#hosts.find(({ id }) => id === worker)
      if (wakes) this.turns.push(new SimulatedTurn(this, host, tables.stored(row.id), wakes))
      else this.turns.find((turn) => turn.task.id === row.id && !turn.isLost)?.rejoined(row.slot)
    }
  }
}
