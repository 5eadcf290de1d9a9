import { ErrandError, isObject } from '@dsh-errand/plugin-kit'
import { z } from 'zod'
import type { Services } from '../services.ts'

const MAX_FILE_BYTES = 32 * 1024 * 1024

/** Room for the largest file in base64. */
export const MAX_UPLOAD_BODY = Math.ceil((MAX_FILE_BYTES * 4) / 3) + 1024 * 1024

export function checkUploadSize(name: string, bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return
  throw new ErrandError('file-too-large', `${name} has ${bytes} bytes. The most is 32 MiB.`)
}

export async function upload({ workflows }: Services, name: string, bytes: Uint8Array) {
  if (bytes.length === 0) throw new ErrandError('empty-file', `${name} is empty.`)
  const kept = await workflows.upload(name, bytes)
  return { uploadId: kept.upload, name: kept.name, size: kept.size }
}

export function uploadFrom(services: Services, body: unknown) {
  const { name, dataBase64 } = isObject(body) ? body : {}
  if (typeof name !== 'string' || !/[^\s./\\]/u.test(name)) {
    throw new ErrandError('invalid-name', 'Give the file a "name".')
  }
  // The base64 command breaks its lines.
  const packed = typeof dataBase64 === 'string' ? dataBase64.replaceAll(/\s/gu, '') : undefined
  const base64 = z.base64().safeParse(packed).data
  if (base64 === undefined) {
    throw new ErrandError('invalid-payload', '"dataBase64" must be the file in base64.')
  }
  return upload(services, name, Buffer.from(base64, 'base64'))
}
