/** Markup. In a `markup` template, any other text is escaped. */
export class Html {
  readonly source: string

  constructor(source: string) {
    this.source = source
  }
}

type Part = Html | string | false | undefined | Part[]

/** What could hide or reorder text that someone is about to approve. */
const INVISIBLE = /[^\P{Cc}\t\n]|[\u202A-\u202E\u2066-\u2069]/gu

const codePoint = (character: string) =>
  `⟨U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}⟩`

/** Text with its control characters spelt out. */
export const visible = (text: string) => text.replaceAll('\r\n', '\n').replace(INVISIBLE, codePoint)

function sourceOf(part: Part): string {
  if (part instanceof Html) return part.source
  if (Array.isArray(part)) return part.map(sourceOf).join('')
  return (part || '').replace(/[&<>"']/gu, (character) => `&#${character.charCodeAt(0)};`)
}

/** Not named `html`, whose templates the formatter would indent, adding space where it shows. */
export function markup(template: TemplateStringsArray, ...parts: Part[]): Html {
  return new Html(String.raw({ raw: template }, ...parts.map(sourceOf)))
}
