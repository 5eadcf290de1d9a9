/** The executor of the simulation: it follows the random script that is its settings. */

const STEPS = ['wait', 'ask', 'ask', 'approve', 'fail', 'fork', 'fork', 'leave']

export const KINDS = {
  safe: { repeatable: true },
  unsafe: { repeatable: false },
  decider: { repeatable: true, takesSlot: false },
}

export const POOL = 2

export const APPROVING = {
  title: 'approving',
  owner: '0',
  action: { safe: { steps: [{ is: 'approve' }] } },
  limits: { pool: POOL },
}

export function randomRequest(roll, depth = 0) {
  const steps = Array.from({ length: roll(depth === 0 ? 3 : 2) + Number(depth === 0) }, () => {
    const is = roll(60) === 0 ? 'crash' : STEPS[roll(depth < 2 ? STEPS.length : 5)]
    if (is !== 'fork' && is !== 'leave') return { is, ms: roll(3) * 50 }
    const children = Array.from({ length: 1 + roll(2) }, () => randomRequest(roll, depth + 1))
    return { is, children, asksAgain: roll(4) === 0 }
  })
  const kind = ['safe', 'safe', 'unsafe', 'decider'][roll(4)]
  return {
    title: kind,
    action: { [kind]: { steps, cleansUp: depth === 0 && roll(4) === 0 } },
    context: roll(4) === 0 ? 'shared' : undefined,
    retry: roll(3) === 0 ? { attempts: 2, delay: roll(2) * 50 } : undefined,
    timeout: roll(8) === 0 ? 80 : undefined,
    limits: roll(2) === 0 ? { pool: POOL } : undefined,
  }
}

/** How a task ends if nothing cancels it, times it out or gives it up. */
export function naturalEnd({ settings, retry }) {
  const reached = settings.steps.find(({ is }) => is === 'fail' || is === 'leave')
  return reached?.is === 'fail' && !retry ? 'failed' : 'completed'
}

const CLEAN_UP = { title: 'clean-up', action: { safe: { steps: [] } }, key: 'clean-up' }

/** Gives an outcome, or `crash` or `approve` for what has to happen in the middle of the call. */
export function play({ settings, attempt, reason, checkpoint, children, now, isApproved }) {
  const { turns = 0, seen = [], begun = false, at = 0, until, left } = checkpoint ?? {}
  const next = { turns: turns + 1, seen: [...seen, ...children], at, until, left, begun: true }
  const waiting = (more) => ({ status: 'waiting', checkpoint: next, ...more })
  const startOf = ({ children: all }) => all.map((one, n) => ({ ...one, key: `${next.at}/${n}` }))
  if (reason === 'stopping') {
    if (!settings.cleansUp || checkpoint?.cleaning) return { status: 'completed', output: null }
    return waiting({ start: [CLEAN_UP], checkpoint: { ...next, cleaning: true } })
  }

  if (begun) {
    const step = settings.steps[at]
    if (step.is === 'leave') return { status: 'completed', output: next.seen }
    if (step.is === 'wait' && now < until) return waiting({ until })
    if (step.is === 'fork' && (next.left -= children.length) > 0) {
      return waiting({ start: step.asksAgain ? startOf(step) : [], decidesOnly: true })
    }
    next.at += 1
  }
  for (; next.at < settings.steps.length; next.at += 1) {
    const step = settings.steps[next.at]
    if (step.is === 'crash' || (step.is === 'approve' && !isApproved)) return step.is
    if (step.is === 'fail' && attempt === 1) {
      return { status: 'failed', error: { code: 'boom', message: '', retryable: true } }
    }
    if (step.is === 'wait') return waiting({ until: (next.until = now + step.ms) })
    if (step.is === 'leave') return waiting({ start: startOf(step), until: now })
    if (step.is === 'fork') {
      next.left = step.children.length
      return waiting({ start: startOf(step), decidesOnly: true })
    }
    if (step.is === 'ask') {
      const question = { text: '?', expiresAt: step.ms > 0 ? now + step.ms : undefined }
      return { status: 'input-required', question, checkpoint: next }
    }
  }
  return { status: 'completed', output: next.seen }
}
