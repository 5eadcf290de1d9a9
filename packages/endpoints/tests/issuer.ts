/** An OpenID Connect issuer on loopback. */
import { once } from 'node:events'
import { createServer } from 'node:http'
import { SignJWT, exportJWK, generateKeyPair } from 'jose'

export async function newKey(kid) {
  const { privateKey, publicKey } = await generateKeyPair('ES256')
  return { kid, privateKey, jwk: { ...(await exportJWK(publicKey)), kid } }
}

export async function startIssuer() {
  const server = createServer(({ url: path }, response) => {
    issuer.requests += 1
    const keys = issuer.keys.map(({ jwk }) => jwk)
    const body = path === '/keys' ? { keys } : { issuer: url, jwks_uri: `${url}/keys` }
    response.writeHead(issuer.isUp ? 200 : 500).end(JSON.stringify(body))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${server.address().port}`
  const issuer = {
    url,
    isUp: true,
    requests: 0,
    keys: [await newKey('first')],
    jwt: (claims, { kid, privateKey } = issuer.keys[0]) =>
      new SignJWT({ iss: url, aud: 'errand', exp: Date.now() / 1000 + 3600, ...claims })
        .setProtectedHeader({ alg: 'ES256', kid })
        .sign(privateKey),
    close: () => server.close().closeAllConnections(),
  }
  return issuer
}
