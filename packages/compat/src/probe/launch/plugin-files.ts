/** Finds the plugin's own code: what DSH has loaded of it, and what that may import later. */
import { existsSync, readFileSync } from 'node:fs'
import { registerHooks, stripTypeScriptTypes } from 'node:module'
import { folderUrl } from '../confine.ts'

const RELATIVE_IMPORT = /\b(?:from|import|require)\s*\(?\s*["'`](\.\.?\/[^"'`]+)["'`]/gu
const CODE = /\.[cm]?[jt]s$/u

export class PluginFiles {
  readonly #folder: string
  readonly #urls = new Set<string>()

  constructor(dir: string) {
    this.#folder = folderUrl(dir)
    registerHooks({
      resolve: (specifier, context, next) => {
        const resolved = next(specifier, context)
        this.#add(resolved.url)
        return resolved
      },
    })
  }

  /** The JavaScript of each file, by its path from the plugin's folder. */
  read(): Map<string, string> {
    const sources = new Map<string, string>()
    for (const url of this.#urls) {
      if (!existsSync(new URL(url))) continue
      const text = readFileSync(new URL(url), 'utf8')
      const path = decodeURIComponent(url.slice(this.#folder.length))
      sources.set(path, url.endsWith('ts') ? stripTypeScriptTypes(text) : text)
      for (const [, to = ''] of text.matchAll(RELATIVE_IMPORT)) this.#add(new URL(to, url).href)
    }
    return sources
  }

  #add(url: string): void {
    const isOwn =
      url.startsWith(this.#folder) && !url.includes('node_modules/', this.#folder.length)
    if (isOwn && CODE.test(url)) this.#urls.add(url)
  }
}
