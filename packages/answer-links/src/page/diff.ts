import { markup, visible, type Html } from './html.ts'
import type { Texts } from './texts.ts'

/** In a longer diff each file starts folded, so that the form is within reach. */
const MAX_UNFOLDED_LINES = 300

const CLASSES: Record<string, string> = { '+': 'added', '-': 'removed', '@': 'hunk' }

/** The lines of a file's header that its name already says. */
const REDUNDANT = /^(?:diff|index|---|\+\+\+|similarity|rename) /u

/** Unless it was renamed, git writes the one name twice, and a name may hold any separator. */
function nameOf(header: string[]): string {
  const renamed = header.flatMap((line) => /^rename (?:from|to) (.*)/su.exec(line)?.[1] ?? [])
  if (renamed.length > 0) return renamed.join(' → ')
  const twice = header[0]?.slice('diff --git '.length) ?? ''
  return twice.slice(0, twice.length / 2).replace('a/', '')
}

function fileView(texts: Texts, section: string, isOpen: boolean): Html {
  const lines = section.replace(/\n$/u, '').split('\n')
  const start = lines.findIndex((line) => line.startsWith('@@') || line === 'GIT binary patch')
  const header = start === -1 ? lines : lines.slice(0, start)
  const isBinary = lines[start] === 'GIT binary patch'
  const body = isBinary ? [texts.binary] : lines.slice(header.length)
  const count = (sign: string) => String(body.filter((line) => line.startsWith(sign)).length)
  const rows = [...header.filter((line) => !REDUNDANT.test(line)), ...body].map(
    (line) =>
      markup`<div class="${CLASSES[line.charAt(0)]}">${visible(line.replace(/\r$/u, ''))}</div>`,
  )
  const size = !isBinary && markup`<span>+${count('+')} −${count('-')}</span>`
  return markup`<details class="code" ${isOpen && 'open'}><summary>${visible(nameOf(header))} ${size}</summary>${rows}</details>`
}

/** A patch as git writes it, a file at a time. */
export function diffView(texts: Texts, patch: string): Html[] {
  const isOpen = patch.split('\n').length <= MAX_UNFOLDED_LINES
  const sections = patch.split(/(?<=\n)(?=diff --git )/u).filter(Boolean)
  return sections.map((section) => fileView(texts, section, isOpen))
}
