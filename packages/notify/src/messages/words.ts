const en = {
  completed: 'Completed',
  failed: 'Failed',
  canceled: 'Canceled',
  'input-required': 'Needs a person',
  test: 'Test',
  open: 'Open in DSH',
  answer: 'Review and answer',
  review: 'Review',
  pullRequest: 'Pull request',
  branch: 'Branch: ',
  ago: (duration: string) => ` (${duration} ago)`,
}

const zh: typeof en = {
  completed: '已完成',
  failed: '失败',
  canceled: '已取消',
  'input-required': '等待处理',
  test: '测试',
  open: '在 DSH 中打开',
  answer: '查看并答复',
  review: '查看',
  pullRequest: '合并请求',
  branch: '分支：',
  ago: (duration) => `（${duration} 前）`,
}

export const WORDS = { en, zh }
