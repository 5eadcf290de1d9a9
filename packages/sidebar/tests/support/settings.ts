/** What the tests of setting things up on screen share. */
import { commit } from './project.ts'
import { cwd, submit, tab } from './shared.ts'

export const greeting = (input) => ({
  inputs: { [input]: {}, times: { type: 'number', default: 1 } },
  steps: { work: { shell: { run: 'true' } } },
  output: `Hello \${{ inputs.${input} }} \${{ inputs.times + 1 }}`,
})
export const REST = { wait: { for: '1ms' } }

/** The dialog goes with what it removes, which can be before the host has finished and replied. */
export const submitRemoval = (name) =>
  Promise.all([tab.page.waitForResponse(/\.(?:remove|delete)$/u), submit(name)])

export const commitWorkflows = () =>
  commit(cwd, {
    greet: greeting('who'),
    renamed: greeting('who'),
    label: { steps: { read: { forge: { do: 'issue', issue: 1 } } } },
    relay: { steps: { ask: { a2a: { remote: 'guarded', message: 'Hi' } } } },
  })
