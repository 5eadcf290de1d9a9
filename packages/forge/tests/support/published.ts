/** What GitHub publishes on npm: the description of its API, and example payloads. */
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { Ajv } from 'ajv'
import { root } from '../../../../scripts/workspace.ts'

/** One file of a package, kept in `.toolchain`. The whole of the description's is 400 MB. */
function fileOf(spec, path) {
  const folder = join(root, '.toolchain', 'published')
  const file = join(folder, `${spec.replaceAll(/\W/gu, '-')}.json`)
  if (!existsSync(file)) {
    mkdirSync(folder, { recursive: true })
    const cwd = mkdtempSync(join(folder, 'draft-'))
    const tarball = execFileSync('npm', ['pack', '--silent', spec], { cwd }).toString().trim()
    execFileSync('tar', ['xzf', tarball, `package/${path}`], { cwd })
    renameSync(join(cwd, 'package', path), file)
    rmSync(cwd, { recursive: true })
  }
  return JSON.parse(readFileSync(file, 'utf8'))
}

export const githubWebhookExamples = () =>
  fileOf('@octokit/webhooks-examples@7.6.1', 'api.github.com/index.json')

export function githubDescription() {
  const description = fileOf('@octokit/openapi@24.0.0', 'generated/api.github.com.json')
  const follow = (node) =>
    node?.$ref
      ? node.$ref
          .split('/')
          .slice(1)
          .reduce((at, key) => at[key], description)
      : node
  const operationOf = (route) => {
    const [method, path] = route.replace('{kind}/', '').split(' ')
    return description.paths[path]?.[method.toLowerCase()]
  }

  /** A schema that takes no field which it does not name. A reply may leave any out. */
  function closed(node, isReply) {
    const {
      type,
      nullable,
      properties,
      items,
      required,
      enum: values,
      oneOf,
      anyOf,
      allOf,
    } = follow(node)
    const inner = (schema) => closed(schema, isReply)
    const fields = Object.entries(properties ?? {}).map(([key, value]) => [key, inner(value)])
    const choices = oneOf ?? anyOf ?? allOf
    const schema = {
      type,
      enum: values,
      items: items && inner(items),
      ...(fields.length > 0
        ? { properties: Object.fromEntries(fields), additionalProperties: false }
        : { anyOf: choices?.map(inner) }),
      required: isReply ? undefined : required,
    }
    return nullable ? { anyOf: [{ type: 'null' }, schema] } : schema
  }

  /** Only the parts that a value has, since a whole schema is slow to compile. */
  function faultsIn(content, value, isReply) {
    const ajv = new Ajv({ strict: false, validateSchema: false, code: { optimize: false } })
    const keys = new Set(Array.from(JSON.stringify(value).matchAll(/"(\w+)":/gu), ([, key]) => key))
    const pruned = JSON.stringify(
      closed(content['application/json'].schema, isReply),
      (key, node) =>
        key === 'properties'
          ? Object.fromEntries(Object.entries(node).filter(([name]) => keys.has(name)))
          : node,
    )
    return ajv.validate(JSON.parse(pruned), JSON.parse(JSON.stringify(value)))
      ? []
      : [ajv.errorsText()]
  }

  return {
    /** How an exchange with an imitation differs from the description. */
    faultsOf({ route, query, body, reply }) {
      const operation = operationOf(route)
      if (!operation) return route.endsWith('graphql') ? [] : [`There is no ${route}`]
      const known = (operation.parameters ?? []).map(follow).map(({ name }) => name)
      const response = follow(
        operation.responses[typeof reply.body === 'string' ? 302 : reply.status],
      )
      return [
        ...Object.keys(query).flatMap((name) => (known.includes(name) ? [] : `takes no ${name}`)),
        ...(body ? faultsIn(operation.requestBody.content, body, false) : []),
        ...(response ? [] : [`never gives ${reply.status}`]),
        ...(response?.content ? faultsIn(response.content, reply.body, true) : []),
      ].map((fault) => `${route}: ${fault}`)
    },
    /** GitHub's own example of a reply. */
    exampleOf(route) {
      const { responses } = operationOf(route)
      const { examples } = follow(responses[200] ?? responses[201]).content['application/json']
      const { value } = follow(Object.values(examples)[0])
      return value.$ref ? follow(value).value : value
    },
  }
}
