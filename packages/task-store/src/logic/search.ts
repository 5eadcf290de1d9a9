/** The form in which text is stored for searching, and in which it is looked for. */
export function foldForSearch(text: string): string {
  return text.toWellFormed().normalize('NFKC').toLowerCase().replaceAll('\0', ' ')
}

/** Each word is looked for as a substring, which also serves languages without spaces. */
export function searchWords(search = ''): string[] {
  return foldForSearch(search).split(/\s+/u).filter(Boolean)
}
