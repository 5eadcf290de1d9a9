import { expect, it } from 'vitest'
import { startShell } from './shell.ts'

it("outlasts the ten minutes at which DSH's own shell service stops a command", async () => {
  const shell = await startShell()
  const { output } = await shell.run({ run: 'sleep 610; echo done' })
  expect(output).toEqual({ exitCode: 0, stdout: 'done\n', stderr: '' })
})
