/** Workflow files in the many styles that people write, in which every word is unique. */

/** `texts` gives each text's path, its style, and whether others share it through an anchor. */
export function handWritten(roll) {
  const pick = (...options) => options[roll(options.length)]
  const unit = pick('  ', '  ', '   ', '    ')
  const ids = ['alpha', 'bravo', 'delta', 'gamma'].slice(0, 2 + roll(3))
  const texts = []
  let count = 100
  const word = () => `w${count++}`
  const comment = () => pick('', '', ` # ${word()}`, `    # ${word()}`)
  const mention = () => `\${{ steps.${pick(...ids)}.output }}`
  const under = (lines, indent = unit) => lines.map((line) => line && indent + line)

  /** A text's first line, which follows its key, and its other lines. */
  function text(path, inFlow) {
    const [a, b, c] = [`${word()} ${word()}`, `${word()} ${mention()} ${word()}`, word()]
    const indent = pick(unit, ' ', '      ')
    const block = (header, ...lines) => [header + comment(), ...under(lines, indent)]
    const quoted = [
      ['quoted', [`'${b} it''s'`]],
      ['quoted', [`"${b}\\t\\u00e9 \\"${c}\\""`]],
      ['plain', [a]],
    ]
    const long = [
      ['plain', [a, indent + b]],
      ['quoted', [`'${a}`, `${indent}${b}'`]],
      ['quoted', [`"${a}\\n`, `${indent}${b}"`]],
      ['block', block(pick('|', '|-'), a, '', `  ${b}`, `# ${c}`)],
      ['block', block(pick('>', '>-'), a, b, '', c)],
      ['block', block('>', a, `  ${b}`, `${c}  `)],
      ['block', [`|${indent.length}`, ...under([` ${a}`, b], indent)]],
    ]
    const [style, lines] = pick(...quoted, ...(inFlow ? [] : long))
    texts.push({ path, style })
    return lines
  }

  function pair(key, path, anchor = '') {
    const [first, ...rest] = text([...path, key], false)
    return [`${key}:${pick(' ', '   ')}${anchor}${first}${rest[0] ? '' : comment()}`, ...rest]
  }

  function agent(path) {
    const inFlow = (key) => `${key}: ${text([...path, key], true)[0]}`
    return pick(
      () => ['agent:', ...under([...pair('prompt', path), ...pair('instructions', path)])],
      () => [`agent: { ${inFlow('prompt')}, ${inFlow('model')} }${comment()}`],
      () => [`agent: {${inFlow('prompt')},  maxTokens: 0x10}`],
      () => ['agent: {', ...under([`${inFlow('prompt')},${comment()}`, `${inFlow('model')} }`])],
      () => ['agent: *agent'],
      () => ['agent:', ...under(['<<: *agent', ...pair('instructions', path)])],
      () => ['agent:', ...under([`prompt: *prompt${comment()}`])],
    )()
  }

  function step(id) {
    const [to, other] = [pick(...ids), pick(...ids)]
    const dash = pick('', unit)
    const exit = pick(
      [`next: ${to}${comment()}`],
      [`next: [ "${to}",${other} ]`],
      ['next: *both'],
      ['next:', `${dash}- ${to}${comment()}`],
      ['routes:', ...under([`- if: has(steps.${to})`, `  to: ${to}`, '- {to: end}'], dash)],
      ['routes: *routes'],
    )
    const body = [pick('<<: *base', '<<: [*more]'), ...agent(['steps', id, 'agent']), ...exit]
    return [...pick([], [''], ['', `# ${word()}`]), `${id}:${comment()}`, ...under(body)]
  }

  const shared = (write) => {
    const lines = write()
    texts.pop()
    return lines
  }
  const steps = ids.flatMap(step)
  const isUsed = (anchor) => steps.some((line) => line.includes(`*${anchor}`))
  const anchors = {
    agent: () => ['x-agent: &agent', ...under(shared(() => pair('prompt', [])))],
    prompt: () => shared(() => pair('x-prompt', [], '&prompt ')),
    both: () => [`x-both: &both [${ids[0]}, ${ids[1]}]`],
    routes: () => ['x-routes: &routes', `- { if: has(steps.${ids[0]}), to: ${ids[1]} }`],
    more: () => ['x-more: &more { <<: *base, maxVisits: 3 }'],
  }
  const lines = [
    ...pick([], ['# about the file'], ['---']),
    'x-base: &base',
    ...under([`timeout: 30m${comment()}`, `onError: ${ids[0]}`]),
    ...Object.entries(anchors).flatMap(([name, write]) => (isUsed(name) ? write() : [])),
    'steps:',
    ...under(steps),
    '',
  ]
  const endings = pick(['\n'], ['\n'], ['\r\n'], ['\n', '\r\n'])
  const source = lines.reduce((all, line) => all + pick(...endings) + line)
  return { source: pick('', '', '\uFEFF') + source, ids, texts, isMixed: endings.length > 1 }
}
