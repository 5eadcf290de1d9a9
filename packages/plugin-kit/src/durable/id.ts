import { v7 } from 'uuid'

/** A UUID of version 7. As text, the ids of one process sort in the order they were made. */
export const newId = (): string => v7()
