/** The files that by convention hold secrets. */
import picomatch from 'picomatch'

const DATA = '{json,yml,yaml,toml,ini,xml,txt,csv,cfg,conf,properties}'

/** Each matches at any depth, in any case. */
const SECRET = [
  // Variables
  '{.env,.env[._-]*,*.env,*.env.local,.envrc,.envrc.*,.flaskenv,.dev.vars,.dev.vars.*}',
  // Logins of tools
  '{.npmrc,.yarnrc,.yarnrc.yml,.pypirc,.netrc,_netrc,.pgpass,pgpass.conf,.my.cnf,.mylogin.cnf}',
  '{.git-credentials,.htpasswd,.dockercfg,.s3cfg,.boto,.vault-token,.vault_pass*,.terraformrc}',
  '{auth.json,kubeconfig,*.kubeconfig,rclone.conf,wp-config.php,local.settings.json,.mcp.json}',
  '{.ssh,.gnupg,.aws,.azure,.kube,.secrets,.config/gcloud,.config/gh}/**',
  '{.docker/config.json,.m2/settings.xml}',
  '.{bash,zsh,psql,mysql,python,node_repl}_history',
  // Keys
  'id_{rsa,dsa,ecdsa,ed25519}{,_*}',
  '*.{pem,key,p8,p12,pfx,jks,keystore,ppk,kdbx,keytab,ovpn}',
  // Named for what they hold
  `{,.}{secret,secrets,credentials}{,.${DATA},.*.${DATA}}`,
  `*[._-]{secret,secrets,credentials}.${DATA}`,
  `secrets/**/{+([^./]),*.${DATA}}`,
  '{service{,-,_}account*,client_secret*,*-firebase-adminsdk-*}.json',
  '*.{tfstate,tfstate.*,tfvars,tfvars.json}',
  // A remote's address may hold a token, and the objects hold whatever was committed or stashed.
  '.git/**/{config,objects/**}',
]

/** What is published on purpose. */
const PUBLIC = '**/{*[._-]{example,sample,template,dist},{example,sample,template}.env,*.pub}'

/** What editors and people add to the name of a copy. */
const COPY = /(?:~|\.(?:bak|backup|old|orig|save|sw[op]))$/iu

const OPTIONS = { dot: true, nocase: true }
const isListed = picomatch(
  SECRET.map((pattern) => `**/${pattern}`),
  OPTIONS,
)
const isPublic = picomatch(PUBLIC, OPTIONS)

/**
 * Tests a relative path, with `/` between its parts. `opened` are the operator's patterns for the
 * files to leave within reach.
 */
export function matchSecretFiles(opened: string[] = []): (path: string) => boolean {
  const isOpened = picomatch(opened, { dot: true })
  return (path) => {
    // A glob does not match across the end of a line.
    const name = path.replaceAll(/[\n\r\u2028\u2029]/gu, ' ').replace(COPY, '')
    return isListed(name) && !isPublic(name) && !isOpened(path)
  }
}
