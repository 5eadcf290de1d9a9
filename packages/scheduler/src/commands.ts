/** What a command line needs to work with schedules. This entry needs no DSH. */
export { preview } from './time/preview.ts'
export {
  historyText,
  listText,
  outcomeText,
  previewText,
  scheduleText,
} from './command-line/text.ts'
export { applyFlags, FLAGS, type Flags } from './command-line/flags.ts'
