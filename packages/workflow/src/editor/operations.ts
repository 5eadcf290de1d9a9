import { defineOperation, type Operation } from '@dsh-errand/control/operation'
import { z } from 'zod'
import { cwd } from '../operations/schemas.ts'
import { ONE_REFERENCE, reference } from '../settings.ts'
import type { EditableFiles } from './editable-files.ts'

const source = z.string()
const file = z.string().min(1)
const version = z.string().describe('Changes whenever the file does.')
const saved = z.object({ id: z.string(), file, version })

export function fileOperations(files: EditableFiles): Operation[] {
  return [
    defineOperation({
      name: 'workflows.open',
      description: "Gives a workflow's text, with the version that saving it takes.",
      input: z.strictObject({ ...reference, cwd }).refine(...ONE_REFERENCE),
      output: saved.extend({ source }),
      handler: ({ cwd: where = null, ...which }) => files.open(which, where),
    }),
    defineOperation({
      name: 'workflows.save',
      description:
        'Saves a new workflow by its id, or one that was opened by its file and version. It may have problems.',
      input: z.union([
        z.strictObject({ file, version, source, cwd }),
        z.strictObject({
          id: z.string().min(1),
          dir: cwd.describe('Where to put it. Default: the first folder that is looked in.'),
          replace: z.boolean().optional().describe('Takes the place of a workflow with this id.'),
          source,
          cwd,
        }),
      ]),
      output: saved,
      handler: ({ cwd: where = null, ...what }) =>
        'file' in what ? files.update(what, where) : files.create(what, where),
    }),
    defineOperation({
      name: 'workflows.delete',
      description: "Deletes a workflow's file. Its runs stay.",
      input: z.strictObject({ file, cwd }),
      output: z.object({}),
      handler: (which) => files.remove(which.file, which.cwd ?? null).then(() => ({})),
    }),
  ]
}
