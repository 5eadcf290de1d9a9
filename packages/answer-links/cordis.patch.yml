- insert:
    - id: errand-answer-links
      name: '@dsh-errand/answer-links'
