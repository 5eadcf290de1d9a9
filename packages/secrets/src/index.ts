/** Credentials, and keeping them out of output and away from commands. */

// Reading and saving credentials by name.
export {
  credentialName,
  DATABASE_URL_ENV,
  isInEnvironment,
  loginSecretsOf,
  ownCredentialName,
  saveSecret,
  secretOf,
  secretStoreOf,
  valuesOf,
  type SecretStore,
} from './credentials.ts'

// Hiding secrets in text and data.
export { holdsAny, isMaskable, Mask, masked } from './mask.ts'

// The files that hold secrets.
export {
  BEFORE_RESTORE,
  pathsOf,
  secretFiles,
  secretNames,
  type SecretFiles,
} from './secret-files.ts'

// Keeping a sandboxed process from reading those files.
export { hideFiles, type Narrowed } from './hide-files.ts'

// A run's environment, stored encrypted.
export { ENVIRONMENT, presentVariables, runOverrides, seal, unseal } from './run-environment.ts'
