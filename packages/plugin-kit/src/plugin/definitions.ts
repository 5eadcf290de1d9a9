/** Something that people define by name, such as an endpoint or a channel, as it was written. */
export type WrittenDefinition = { id: string; source: 'config' | 'catalog'; value: unknown }

/** Those of a row's config, and then those of the catalog. Where both have an id, the config wins. */
export function mergeDefinitions(
  declared: Record<string, unknown>,
  saved: { id: string; value: unknown }[] = [],
): WrittenDefinition[] {
  return [
    ...Object.entries(declared).map(([id, value]) => ({ id, value, source: 'config' as const })),
    ...saved
      .filter(({ id }) => !Object.hasOwn(declared, id))
      .map(({ id, value }) => ({ id, value, source: 'catalog' as const })),
  ]
}
