import { hash } from 'node:crypto'

const MAX_LENGTH = 64
const PLAIN = /^[A-Za-z\d-]+(?:_[A-Za-z\d-]+)*$/u

function slug(text: string, length: number): string {
  const joined = text.replaceAll(/[^A-Za-z\d-]+/gu, '_').slice(0, length)
  return joined.replaceAll(/^_|_$/gu, '') || 'x'
}

/**
 * The tool for a remote's skill. It depends on those two names alone, so adding a remote renames
 * nothing. Names that do not fit get a hash after a third `__`, which no name that fits can have.
 */
export function toolName(remote: string, skill: string): string {
  const plain = `a2a__${remote}__${skill}`
  if (PLAIN.test(remote) && PLAIN.test(skill) && plain.length <= MAX_LENGTH) return plain
  const digest = hash('sha256', JSON.stringify([remote, skill]))
  return `a2a__${slug(remote, 18)}__${slug(skill, 25)}__${digest.slice(0, 12)}`
}
