import { language } from '../language.ts'

/** The most that an operation takes or gives of one file. */
export const LARGEST_FILE = 32 * 1024 * 1024

export function formatSize(bytes: number): string {
  const power = Math.min(3, Math.floor(Math.log2(Math.max(1, bytes)) / 10))
  const amount = (bytes / 1024 ** power).toLocaleString(language.get(), {
    maximumFractionDigits: 1,
  })
  return `${amount} ${['B', 'KiB', 'MiB', 'GiB'][power]}`
}

export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))
}

export function toBase64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.addEventListener('error', () =>
      reject(new Error(`${file.name}: ${reader.error?.message}`)),
    )
    reader.addEventListener('load', () => {
      const url = typeof reader.result === 'string' ? reader.result : ''
      resolve(url.split(',')[1] ?? '')
    })
    reader.readAsDataURL(file)
  })
}

/** Has the browser save a file. With its own type, a page could be opened with DSH's origin. */
export function saveFile(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  URL.revokeObjectURL(href)
}

export const nameOf = (path: string): string => path.split(/[\\/]/u).at(-1) ?? path
