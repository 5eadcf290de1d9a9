/**
 * Opens the address that DSH prints, as a browser would, and gives the `Cookie` header that it
 * earns. That is empty on a DSH with no login.
 */
export async function logIn(address: string): Promise<string> {
  const response = await fetch(address, { redirect: 'manual' })
  await response.arrayBuffer()
  return response.headers
    .getSetCookie()
    .map((cookie) => cookie.split(';')[0])
    .join('; ')
}
