import { writeFile } from 'node:fs/promises'
import type { CheckOptions } from '@dsh-errand/compat'
import { ErrandError, messageOf, toMilliseconds } from '@dsh-errand/plugin-kit'
import { Command, Option } from 'commander'
import { EXIT, type Cli } from '../../cli.ts'
import { repeated } from '../../flags.ts'
import { conclude } from './verdict.ts'

interface CompatFlags {
  engine?: string
  with?: string[]
  script?: string[]
  env?: string[]
  web: boolean
  timeout: string
  verbose?: boolean
  sessionFrom?: string
  provides?: string
  needs?: string
  alone?: boolean
  save?: string
  compare?: string
}

/** The flags that ask about the engine, and not about a plugin. */
const QUESTIONS = ['provides', 'needs', 'alone', 'save', 'compare'] as const

const MAX_TIMEOUT_MS = 3_600_000

const EXIT_CODES = `
Exit codes:
  0  It passed.
  1  The plugin failed; or nothing provides the service, or a comparison found something gone.
  2  No answer: bad arguments, or an engine that does not boot by itself.
  3  It booted, but part of it went untested; or a comparison is undecidable.`

function valueOf(variable: string): string {
  const value = process.env[variable]
  if (value !== undefined) return value
  const [name] = variable.split('=')
  throw new ErrandError(
    'invalid-usage',
    `--env takes the name of a variable that is set. Export ${name} first.`,
  )
}

async function optionsOf(cli: Cli, flags: CompatFlags): Promise<CheckOptions> {
  const timeoutMs = toMilliseconds(flags.timeout)
  if (timeoutMs === 0 || timeoutMs > MAX_TIMEOUT_MS) {
    throw new ErrandError('invalid-usage', '--timeout must be more than 0s and at most 1h.')
  }
  return {
    engine: flags.engine === undefined ? await cli.dsh() : cli.resolve(flags.engine),
    with: flags.with?.map((dir) => cli.resolve(dir)),
    scripts: flags.script?.map((file) => cli.resolve(file)),
    env: Object.fromEntries(flags.env?.map((name) => [name, valueOf(name)]) ?? []),
    web: flags.web,
    patches: cli.patches,
    timeoutMs,
    signal: cli.signal,
    onOutput: flags.verbose ? (text) => cli.progress('dsh | ', text) : undefined,
  }
}

async function save(cli: Cli, file: string, baseline: object): Promise<void> {
  await writeFile(file, `${JSON.stringify(baseline, null, 2)}\n`).catch((error: unknown) => {
    throw new ErrandError('invalid-usage', `The baseline cannot be saved: ${messageOf(error)}`)
  })
  cli.print({ file }, `Saved the baseline in ${file}.`)
}

async function askEngine(cli: Cli, flags: CompatFlags, options: CheckOptions): Promise<void> {
  const compat = await import('@dsh-errand/compat')
  const earlier = flags.compare && (await compat.baselineOf(cli.resolve(flags.compare), options))
  const baseline = await compat.baselineOf(options.engine, options)
  if (earlier)
    return conclude(cli, compat.compareBaselines(earlier, baseline), compat.comparisonText)
  if (flags.save) return save(cli, cli.resolve(flags.save), baseline)
  if (flags.provides) {
    const { data, text } = compat.whoProvides(baseline, flags.provides)
    if (data.providers.length === 0) cli.exitCode = EXIT.failed
    return cli.print(data, text)
  }
  const { data, text } = flags.needs
    ? compat.whatNeeds(baseline, flags.needs)
    : compat.whichStartAlone(baseline)
  cli.print(data, text)
}

async function run(cli: Cli, dir: string | undefined, flags: CompatFlags): Promise<void> {
  const options = await optionsOf(cli, flags)
  const plugin = dir === undefined ? undefined : cli.resolve(dir)
  const question = QUESTIONS.find((name) => flags[name])
  if (question && plugin === undefined) return askEngine(cli, flags, options)
  if (question) {
    throw new ErrandError(
      'invalid-usage',
      `--${question} asks about the engine, and takes no plugin.`,
    )
  }
  const { checkPlugin, checkSession, pluginText, sessionText } = await import('@dsh-errand/compat')
  if (flags.sessionFrom) {
    const from = cli.resolve(flags.sessionFrom)
    return conclude(cli, await checkSession({ ...options, from, plugin }), sessionText)
  }
  if (plugin) return conclude(cli, await checkPlugin(plugin, options), pluginText)
  throw new ErrandError(
    'invalid-usage',
    "Name a plugin's folder, or a question such as --provides.",
  )
}

function questionFlag(name: (typeof QUESTIONS)[number], value: string, description: string) {
  const others = [...QUESTIONS.filter((other) => other !== name), 'sessionFrom', 'with', 'script']
  return new Option(`--${name} ${value}`.trim(), description).conflicts(others)
}

export function compatCommand(cli: Cli): Command {
  return new Command('compat')
    .description('check a DSH plugin on any DSH, in a temporary home; or ask about that DSH')
    .argument('[dir]', "the folder of the plugin's package")
    .option(
      '--engine <path>',
      "DSH's executable, installation or built checkout (default: the one in use)",
    )
    .option('--with <dir>', 'a plugin to load before it; repeatable', repeated)
    .option('--script <file>', 'a script to run once it has booted; repeatable', repeated)
    .option('--env <name>', 'an environment variable to pass on; repeatable', repeated)
    .option('--no-web', 'use a profile without the web app')
    .option('--timeout <duration>', 'for each stage, such as the boot', '1m')
    .option('--verbose', 'show what DSH prints')
    .addOption(
      new Option(
        '--session-from <path>',
        'write a session on that DSH, and open it on the engine',
      ).conflicts('script'),
    )
    .addOption(questionFlag('provides', '<service>', 'say who provides a service'))
    .addOption(questionFlag('needs', '<package>', 'say what a package needs'))
    .addOption(questionFlag('alone', '', 'list the packages that start alone'))
    .addOption(questionFlag('save', '<file>', "save a baseline of the engine's parts"))
    .addOption(questionFlag('compare', '<earlier>', 'say what changed since a baseline or a DSH'))
    .addHelpText('after', EXIT_CODES)
    .action((dir: string | undefined, flags: CompatFlags) => run(cli, dir, flags))
}
