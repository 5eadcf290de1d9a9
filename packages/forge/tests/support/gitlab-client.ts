/** What GitLab publishes as a Go module: its own API client, with example replies and payloads. */
import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { program } from '../../../../e2e/programs.ts'

const MODULE = 'gitlab.com/gitlab-org/api/client-go/v3@v3.40.0'

const go = program('go', "It downloads GitLab's API client. Install Go.")

/** For `skipIf`. A line on stderr has then said how to get it. */
export const noGo = !go

let folder

function fileOf(...path) {
  folder ??= JSON.parse(
    execFileSync(go, ['mod', 'download', '-json', MODULE], { cwd: tmpdir() }).toString(),
  ).Dir
  return join(folder, ...path)
}

export const gitlabExample = (name) =>
  JSON.parse(readFileSync(fileOf('testdata', `${name}.json`), 'utf8'))

const matches = (text, pattern) => Array.from(text.matchAll(pattern), ([, ...groups]) => groups)

/** For each method and path, the types of the options and the result of each call that uses it. */
function callsIn(source) {
  const paths = new Map(matches(source, /^\s*(?:var )?(route\w+) += route\("(.+)"\)/gmu))
  const calls = matches(source, /^func \(s \*\w+\) \w+\((.*)\n((?:\t.*\n|\n)+)/gmu).map(
    ([signature, body]) => ({
      method: /http\.Method(\w+)/u.exec(body)?.[1].toUpperCase() ?? 'GET',
      path: paths.get(/withPath\((\w+)/u.exec(body)?.[1])?.replaceAll(/%[sd]/gu, '{}'),
      options: /\bopts? (\*\w+)/u.exec(signature)?.[1],
      result: /\) \(([^,]+), \*Response/u.exec(signature)?.[1],
    }),
  )
  return Map.groupBy(calls, ({ method, path }) => `${method} /${path}`)
}

export function gitlabDescription() {
  const source = readdirSync(fileOf())
    .filter((name) => name.endsWith('.go') && !/_(?:test|mock)\.go$/u.test(name))
    .map((name) => readFileSync(fileOf(name), 'utf8'))
    .join('\n')
  const calls = callsIn(source)
  const structs = new Map(matches(source, /^type (\w+) struct \{\n((?:\t.*\n|\n)*)\}/gmu))
  const aliases = new Map(matches(source, /^type (\w+) (?:= )?([\w[\]*]+)$/gmu))

  /** The types of a struct's fields by their names in JSON, with those of what it embeds. */
  const fieldsOf = (name) => [
    ...matches(structs.get(name), /^\t(\w+)$/gmu).flatMap(([embedded]) => fieldsOf(embedded)),
    ...matches(structs.get(name), /^\t\w+ +(\S+) +`.*json:"(\w+)/gmu).map((it) => it.toReversed()),
  ]

  function faultsIn(written, value, at) {
    const type = written.replace(/^\*/u, '')
    if (value === null || value === undefined) return []
    // The client sends a list of labels as one text.
    if (['LabelOptions', 'time.Time', 'bytes.Reader'].includes(type))
      return faultsIn('string', value, at)
    if (aliases.has(type)) return faultsIn(aliases.get(type), value, at)
    if (type.startsWith('[]') && Array.isArray(value))
      return value.flatMap((item) => faultsIn(type.slice(2), item, `${at}[]`))
    if (structs.has(type) && typeof value === 'object') {
      const fields = new Map(fieldsOf(type))
      return Object.entries(value).flatMap(([key, inner]) =>
        fields.has(key) ? faultsIn(fields.get(key), inner, `${at}.${key}`) : `${at} has no ${key}`,
      )
    }
    const kind = { string: 'string', bool: 'boolean', int: 'number', int64: 'number' }[type]
    return typeof value === kind ? [] : [`${at} should be ${type}`]
  }

  return {
    /** How an exchange with an imitation differs from the call of the client that is most like it. */
    faultsOf({ route, query, body, reply }) {
      const faultsBy = ({ options, result }) => {
        const known = new Map(options && fieldsOf(options.slice(1)))
        return [
          ...Object.keys(query).flatMap((name) => (known.has(name) ? [] : `takes no ${name}`)),
          ...faultsIn(options ?? 'nothing', body, 'the request'),
          ...(reply.status < 300 ? faultsIn(result, reply.body, 'the reply') : []),
        ]
      }
      const found = calls.get(route.replaceAll(/\{\w+\}/gu, '{}'))?.map(faultsBy)
      const [fewest] = found?.toSorted((one, other) => one.length - other.length) ?? [
        ['no such call'],
      ]
      return fewest.map((fault) => `${route}: ${fault}`)
    },
  }
}
