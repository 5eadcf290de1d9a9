/**
 * Declared by a card whose agent runs nothing for a `messageId` that it has already had from the
 * same caller, and answers with that message's task. Only then is it safe to send one again.
 */
export const DEDUPLICATION_EXTENSION = 'urn:errand:a2a:deduplication:v1'

/** The key in a message's `metadata` that counts the agents it has passed through. */
export const HOPS_KEY = 'errand.hops'
