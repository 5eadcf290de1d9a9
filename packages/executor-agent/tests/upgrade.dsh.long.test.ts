/** A home that DSH 0.1.0-rc.8 wrote, opened by the release under test. */
import { dshIsExecutable, dshVersion, script, startHost } from '@dsh-errand/testkit'
import { expect, test } from 'vitest'
import { installRelease, NPM_RELEASE } from '../../../scripts/dsh/releases.ts'
import { ask, folderWith, PACKAGES, read, said, useAgentHost } from './agent-host.ts'

const agents = useAgentHost({ profile: 'web', dsh: installRelease(NPM_RELEASE) })

async function restartOn(dsh) {
  const { host, model } = agents
  await host.stop()
  agents.host = await startHost({ home: host.home, profile: 'web', packages: PACKAGES, model, dsh })
}

test('a waiting task goes on in its conversation, with the preset code and at its level', async () => {
  const outside = `${folderWith({ 'a.txt': 'Alpha' })}/a.txt`
  const prompt = `THE-PROMPT ${script(ask('Which?'), read(outside), 'Chosen')}`
  const id = await agents.start({ preset: 'code', access: 'read', prompt }, { cwd: folderWith() })
  const question = await agents.question(id)
  await restartOn(undefined)
  await agents.answer(question, { text: 'THE-ANSWER' })

  if (dshIsExecutable()) {
    // It cannot migrate a session, which the same release can as plain files.
    const advice = await agents.question(id, question)
    expect(advice).toMatchObject({
      audience: 'operator',
      text: expect.stringMatching(/plain files.* --dsh /u),
    })
    await agents.answer(advice, { choice: 'Try again' })
    await agents.question(id, advice)
    expect(agents.host.output).toContain(`task ${id} waits`)
    await restartOn(installRelease(dshVersion()))
  }

  const task = await agents.settled(id)
  expect(task).toMatchObject({ output: 'Chosen', attempt: 1 })
  expect(said(agents.requests(task).at(-1))).toMatch(/THE-PROMPT[^]*THE-ANSWER/u)
  expect(agents.results(task).at(-1)).toContain('is outside')
})
