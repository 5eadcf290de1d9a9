export const name = 'errand-answer-links'
