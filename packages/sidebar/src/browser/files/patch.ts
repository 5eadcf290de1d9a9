import parsePatch from 'parse-diff'

export type FileChange = parsePatch.File & { binary: boolean }

/** Each file of a patch. The parser takes a binary file for one with no changed line. */
export function filesOf(patch: string): FileChange[] {
  return patch.split(/(?<=\n)(?=diff --git )/u).flatMap((section) => {
    const start = section.search(/\n(?:GIT binary patch|Binary files )/u)
    const binary = start >= 0
    return parsePatch(binary ? section.slice(0, start) : section).map((file) => ({
      ...file,
      binary,
    }))
  })
}
