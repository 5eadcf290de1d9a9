const SUFFIX = /\.test\.ya?ml$/iu

/** Whether a file holds a workflow's test cases. One with `steps` is the workflow `<id>.test`. */
export async function holdsCases(
  file: string,
  read: (file: string, encoding: 'utf8') => Promise<string>,
): Promise<boolean> {
  if (!SUFFIX.test(file)) return false
  return !/^\uFEFF?["']?steps["']?\s*:/mu.test(await read(file, 'utf8').catch(() => ''))
}
