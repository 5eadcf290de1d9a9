import { ErrandError, messageOf } from '@dsh-errand/plugin-kit'

/** Reads a setting further than its schema can, and names it if it is wrong. */
export function checkSetting<Value>(key: string, read: () => Value): Value {
  try {
    return read()
  } catch (cause) {
    throw new ErrandError('invalid-config', `${key}: ${messageOf(cause)}`, { cause })
  }
}
