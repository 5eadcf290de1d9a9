import { hostname } from 'node:os'
import type { Listener } from '@dsh-errand/listener'
import { report } from '@dsh-errand/plugin-kit/plugin'
import type { Tasks } from '@dsh-errand/tasks'
import { mayAnswer } from './approvers.ts'
import type { MaterialStore } from './material-store.ts'
import { name } from './plugin-name.ts'
import type { AnswerLinks } from './service.ts'
import type { Tokens } from './tokens.ts'

export const PATH = '/answer'

const EVERY_ADDRESS = /\/\/(?:0\.0\.0\.0|\[::\]):/u

interface LinkDeps {
  tasks: Tasks
  listener: Listener
  tokens: Tokens
  materials: MaterialStore
}

export function createLinks({ tasks, listener, tokens, materials }: LinkDeps): AnswerLinks {
  let advised: string | undefined
  function advise(advice: string): void {
    if (advice !== advised) report(name, `${advice} Set publicUrl on the row errand-listener.`)
    advised = advice
  }

  async function baseUrl(): Promise<string | undefined> {
    const address = await listener.address()
    if (address && listener.publicUrl) return listener.publicUrl
    const own = address?.replace(EVERY_ADDRESS, `//${hostname()}:`)
    if (own) advise(`links to answer begin with ${own}, which others may not reach.`)
    // The listener has said why it cannot open.
    else if (!listener.problem) advise('questions go out with no link, since no port is open.')
    return own
  }

  return {
    async create(id, { recipient, language } = {}) {
      const base = await baseUrl()
      const [question] = await tasks.questions({ id })
      if (!base || !question) return undefined
      await materials.prepare(question)
      const token = await tokens.sign(question, recipient)
      const url = `${base}${PATH}/${token}${language ? `?lang=${language}` : ''}`
      return { url, mayAnswer: mayAnswer(question, recipient) }
    },
  }
}
