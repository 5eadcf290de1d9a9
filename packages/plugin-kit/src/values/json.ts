/** Plain data: all that the store keeps and that crosses between plugins. */
export type Json = null | boolean | number | string | Json[] | JsonObject

export interface JsonObject {
  [key: string]: Json | undefined
}

/** Whether it is an object and no list. It does not look at what the object holds. */
export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
