/** Plain data: all that the store keeps and that crosses between plugins. */
export type Json = null | boolean | number | string | Json[] | JsonObject

export interface JsonObject {
  [key: string]: Json | undefined
}
