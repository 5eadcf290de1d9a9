import type { Channel } from '../channels/channel.ts'
import { dingtalk } from './dingtalk.ts'
import { feishu } from './feishu.ts'
import type { Format } from './format.ts'
import { json } from './json.ts'
import { slack } from './slack.ts'

export const FORMATS: Record<Channel['format'], Format> = { slack, feishu, dingtalk, json }
