/** Each parser that we wrote: how to draw an input, and all that is done with one. */
import { parse as parseYaml } from 'yaml'
import { mutateJson, mutateText } from './mutate.ts'
import * as seeds from './seeds.ts'

const from = (path) => import(`../../../packages/${path}.ts`)
const pick = (roll, list) => list[roll(list.length)]
const json = (list) => (roll) => {
  const text = mutateJson(roll, pick(roll, list))
  return roll(10) === 0 ? mutateText(roll, text) : text
}
const text = (list) => (roll) => {
  const once = mutateText(roll, pick(roll, list))
  return roll(2) ? once : mutateText(roll, once)
}

/** Checks a workflow and, if it may run, walks it. Gives nothing for one that has an error. */
async function check(source) {
  const { checkWorkflow, dryRun, inputsSchema, toGraph } = await from('workflow-graph/src/index')
  const { known } = await from('workflow-graph/tests/known')
  // These take any settings, so that more files get as far as being walked.
  const loose = known.executors.map((executor) => ({ ...known.executors[0], kind: executor.kind }))
  await checkWorkflow(source, known)
  const { workflow, problems } = await checkWorkflow(source, { executors: loose })
  if (problems.some(({ severity }) => severity === 'error')) return undefined
  const walk = await dryRun(toGraph(workflow), { brief: 'Go', inputs: {} }, () => ({ choice: 'a' }))
  return { workflow, inputs: inputsSchema(workflow), walk }
}

const edits = [
  { op: 'add_step', id: 'more', step: { wait: { for: '1s' }, next: 'end' } },
  { op: 'connect', from: 'more', to: 'test', if: 'visit < 2' },
  { op: 'rename_step', id: 'test', to: 'check' },
  { op: 'set', path: ['steps', 'more', 'retry', 'attempts'], value: 2 },
  { op: 'unset', path: ['steps', 'more', 'wait'] },
  { op: 'remove_step', id: 'more' },
]

/** `take` gives nothing, or throws an error of ours, for an input that it refuses. */
export const TARGETS = {
  'A2A requests': {
    draw: json(seeds.requests),
    async take(body) {
      const a2a = await from('a2a-protocol/src/index')
      const { error, method, params } = a2a.decodeJsonRpcRequest(a2a.parseJson(body))
      if (error) throw error
      const legacy = a2a.legacyOperation(method)
      if (legacy) return a2a.decodeLegacyRequest(legacy, params)
      return Object.hasOwn(a2a.OPERATIONS, method) && a2a.decodeRequest(method, params)
    },
  },
  'A2A paths and headers': {
    draw: text(seeds.paths),
    async take(line) {
      const a2a = await from('a2a-protocol/src/index')
      a2a.parseVersion(line)
      a2a.acceptsMediaType(a2a.parseExtensions(line), line.slice(0, 50))
      const [path, query] = line.split('?')
      const route = a2a.matchRoute('GET', path)
      return a2a.decodeRequest(route.operation, a2a.routeParams(route, new URLSearchParams(query)))
    },
  },
  'A2A replies': {
    draw: json(seeds.replies),
    async take(body) {
      const a2a = await from('a2a-protocol/src/index')
      const reply = a2a.parseJson(body)
      a2a.fromHttpError(400, reply)
      const result = a2a.readJsonRpcResponse(reply)
      const event = a2a.readEvent(result) ?? a2a.readResult('SendMessage', result)
      const fold = new a2a.TaskFold()
      for (const again of [event, event]) fold.apply(again)
      return event
    },
  },
  'A2A cards': {
    draw: json(seeds.cards),
    async take(body) {
      const a2a = await from('a2a-protocol/src/index')
      const sent = a2a.parseJson(body)
      const card = a2a.readCard(sent)
      // No signature fits, so each canonical form is tried.
      await a2a.verifyCard(sent, { keys: [] }).catch((error) => {
        if (!error.code) throw error
      })
      return card
    },
  },
  'workflows in YAML': { draw: text(seeds.workflows), take: check },
  'workflows in JSON': {
    draw: json(seeds.workflows.map((source) => parseYaml(source))),
    take: check,
  },
  'edits of a workflow': {
    draw: json([edits]),
    async take(body) {
      const { EDIT } = await from('workflow-graph/src/edit/edits')
      const { applyEdits } = await from('workflow-graph/src/edit/apply')
      const { parse } = await from('plugin-kit/src/index')
      const { parseJson } = await from('a2a-protocol/src/index')
      const { FIX_BUG } = await from('workflow-graph/tests/known')
      return applyEdits(
        FIX_BUG,
        await parse(EDIT.array(), parseJson(body), 'invalid-edit', 'Edits'),
      )
    },
  },
  imports: {
    draw: json(seeds.imports),
    async take(source) {
      const { readDocument, readDraft } = await from('knj-compat/src/knj/document')
      const { readScheduledTask, toSchedule } = await from('knj-compat/src/import/schedules')
      const { translate } = await from('knj-compat/src/import/translate')
      const { toYaml } = await from('knj-compat/src/import/write')
      const { workflows, schedules } = readDocument(source)
      const made = []
      for (const entry of schedules) made.push(toSchedule(await readScheduledTask(entry), {}))
      for (const entry of workflows) {
        const translation = translate(await readDraft(entry), 'imported', [])
        made.push(translation, await check(toYaml(translation)))
      }
      return made
    },
  },
  'command lines': {
    draw: text(seeds.lines),
    async take(line) {
      const { parseArguments } = await from('commands/src/arguments')
      const { applyFlags, FLAGS } = await from('scheduler/src/command-line/flags')
      const { toPlan } = await from('scheduler/src/definition')
      const { listSlots, slotsOf } = await from('scheduler/src/time/trigger')
      const syntax = { args: { verb: 'required', id: 'required' }, flags: FLAGS }
      const definition = applyFlags({}, parseArguments(line, syntax).flags)
      const { trigger } = await toPlan('typed', definition)
      return [definition, listSlots(slotsOf(trigger, 0), Date.UTC(2027, 0), 3)]
    },
  },
}
