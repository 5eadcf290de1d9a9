import { expect, test } from 'vitest'
import { matchSecretFiles } from '../src/access/secret-files.ts'

const words = (text) => text.trim().split(/\s+/u)

test('files that hold secrets are known by their names', () => {
  const secret = words(`
    .env .ENV app/.env .env.local .env.production.local .env-prod .env~ .env.swp prod.env .envrc
    .dev.vars .npmrc .pypirc .netrc .pgpass .git-credentials .git/config .git/modules/a/config
    .git/objects/ab/cdef .ssh/config .aws/credentials .kube/config .docker/config.json id_rsa
    deploy/id_ed25519 id_rsa.bak certs/server.key tls.PEM store.p12 config/master.key credentials.json
    .credentials.yaml secrets.yml secrets.prod.yaml .streamlit/secrets.toml k8s/db-secret.yaml
    secrets/db_password secrets/prod/token.txt service-account.json client_secret_1.json
    terraform.tfstate terraform.tfstate.backup prod.tfvars 配置/.env
  `)
  const ordinary = words(`
    .env.example .env.local.sample example.env id_rsa.pub src/env.ts environment.yml keys.ts .gitignore
    .git/HEAD src/secrets.ts src/secrets/index.ts src/credentials/read.ts docs/secrets.md config.json
    .env/lib/site.py package.json monkey
  `)
  const isSecret = matchSecretFiles()
  expect([...secret, 'a\nb/.env'].filter((path) => !isSecret(path))).toEqual([])
  expect(ordinary.filter(isSecret)).toEqual([])
})
