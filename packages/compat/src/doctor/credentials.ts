/** Finds the credentials that config names and DSH does not have. No value is ever shown. */
import type { Context } from '@deepseek-ai/cordis'
import { secretOf } from '@dsh-errand/secrets'
import { failed, warning, type Finding } from '../finding.ts'
import { keyOf } from '../rows.ts'
import type { Profile } from './profile.ts'

interface CatalogReader {
  list(collection: string): Promise<{ id: string; value: unknown }[]>
}

/** Anything else may be a secret that was pasted in place of its name. */
const PLAIN_NAME = /^[A-Z_][A-Z\d_]*$/u
/** The A2A server makes this one when it first needs it. */
const GENERATED = 'errand-a2a-server.push.keyEnv'

/** By convention, a key that ends in `Env` holds a credential's name, or a map of such names. */
function* namesIn(value: unknown, path: string, isName = false): Generator<[string, string]> {
  if (typeof value === 'string' && isName && path !== GENERATED) yield [path, value]
  if (typeof value !== 'object' || value === null || '__jsExpr' in value) return
  if ('enabled' in value && value.enabled === false) return
  for (const [key, inner] of Object.entries(value)) {
    yield* namesIn(inner, `${path}.${key}`, isName || key.endsWith('Env'))
  }
}

async function namesOf(root: Context, profile: Profile) {
  const names = profile.rows
    .filter(({ disabled, group }) => disabled !== true && !group)
    .flatMap((row) => [...namesIn(row.config, keyOf(row))])
    .map(([path, name]) => ({ path, name, isErrands: path.startsWith('errand-') }))
  const catalog: CatalogReader | undefined = root.get('errandCatalog')
  for (const collection of ['remotes', 'schedules', 'forges', 'channels', 'peers']) {
    for (const { id, value } of (await catalog?.list(collection)) ?? []) {
      const found = [...namesIn(value, `${collection}.${id}`)]
      names.push(...found.map(([path, name]) => ({ path, name, isErrands: true })))
    }
  }
  return names.filter(({ name, isErrands }) => isErrands || PLAIN_NAME.test(name))
}

/** A host that is `running` may have variables that this process lacks. */
export async function checkCredentials(
  root: Context,
  profile: Profile,
  running: boolean,
): Promise<Finding[]> {
  const findings: Finding[] = []
  for (const [name, uses] of Map.groupBy(await namesOf(root, profile), (use) => use.name)) {
    // DSH throws on a name that no credential can have.
    if (await secretOf(root, name).catch(() => undefined)) continue
    const level = !running && uses.some(({ isErrands }) => isErrands) ? failed : warning
    const paths = uses.map(({ path }) => path).join(', ')
    const [which, advice] = PLAIN_NAME.test(name)
      ? [`The credential ${name}`, 'Set it']
      : [
          'A credential',
          "That key takes a credential's name, and never its value. Set the credential",
        ]
    findings.push(
      level(
        'credential-unset',
        `${which} is not set${running ? ' for this command; the running DSH may have it' : ''}. It is named in ${paths}.`,
        `${advice} in DSH's environment, or in .env in its home.`,
      ),
    )
  }
  return findings
}
