import { ErrandError } from '@dsh-errand/plugin-kit'

export const invalid = (message: string) => new ErrandError('invalid-schedule', message)
