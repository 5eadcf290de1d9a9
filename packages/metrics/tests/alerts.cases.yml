rule_files: [../alerts.yml]
evaluation_interval: 1m
tests:
  - name: a failed schedule alerts once for two hosts, across a restart, until it succeeds
    interval: 1m
    input_series:
      - series: errand_schedule_consecutive_failures{job="e", instance="a", schedule="night"}
        values: 0x4 1x10 stale _ 1x100 0x20
      - series: errand_schedule_consecutive_failures{job="e", instance="b", schedule="night"}
        values: 0x4 1x10 stale _ 1x100 0x20
    alert_rule_test:
      - { alertname: ErrandScheduleFailed, eval_time: 4m }
      - alertname: ErrandScheduleFailed
        eval_time: 5m
        exp_alerts: &night
          - exp_labels: { job: e, schedule: night, severity: critical }
            exp_annotations: { summary: The schedule night failed. }
      - { alertname: ErrandScheduleFailed, eval_time: 17m, exp_alerts: *night }
      - { alertname: ErrandScheduleFailed, eval_time: 110m, exp_alerts: *night }
      - { alertname: ErrandScheduleFailed, eval_time: 120m }

  - name: a failure between two scrapes alerts, but a step that its run has handled does not
    interval: 1m
    input_series:
      - series: errand_tasks_ended_total{job="e", level="root", outcome="failed", kind="workflow", workflow="w", schedule="night"}
        values: 0x4 1x30
      - series: errand_tasks_ended_total{job="e", level="child", outcome="failed", kind="workflow", workflow="w", schedule="other"}
        values: 0x4 1x30
      - series: errand_tasks_ended_total{job="e", level="root", outcome="failed", kind="workflow", workflow="ship"}
        values: 0x4 1x30
    alert_rule_test:
      - { alertname: ErrandScheduleFailed, eval_time: 5m, exp_alerts: *night }
      - { alertname: ErrandScheduleFailed, eval_time: 25m }
      - alertname: ErrandRunFailed
        eval_time: 5m
        exp_alerts:
          - exp_labels: { job: e, workflow: ship, severity: warning }
            exp_annotations: { summary: A run of the workflow ship failed. }
      - { alertname: ErrandRunFailed, eval_time: 25m }

  - name: what waits alerts only once it has waited for long
    interval: 1m
    input_series:
      - series: errand_schedule_problem{job="e", schedule="night"}
        values: 1x20
      - series: errand_schedule_lateness_seconds{job="e", schedule="night"}
        values: 0+60x20
      - series: errand_notifications_oldest_age_seconds{job="e", channel="team"}
        values: 0+60x20
      - series: errand_questions_oldest_age_seconds{job="e", audience="operator"}
        values: 85500+60x20
      - series: errand_questions_oldest_age_seconds{job="e", audience="caller"}
        values: 90000x20
    alert_rule_test:
      - { alertname: ErrandScheduleCannotFire, eval_time: 14m }
      - { alertname: ErrandScheduleLate, eval_time: 14m }
      - { alertname: ErrandNotificationsUndelivered, eval_time: 14m }
      - { alertname: ErrandQuestionUnanswered, eval_time: 14m }
      - alertname: ErrandScheduleCannotFire
        eval_time: 16m
        exp_alerts:
          - exp_labels: { job: e, schedule: night, severity: critical }
            exp_annotations:
              summary: The schedule night has a problem that `errand schedule list` names.
      - alertname: ErrandScheduleLate
        eval_time: 16m
        exp_alerts:
          - exp_labels: { job: e, schedule: night, severity: warning }
            exp_annotations: { summary: The schedule night is more than 15 minutes late. }
      - alertname: ErrandNotificationsUndelivered
        eval_time: 16m
        exp_alerts:
          - exp_labels: { job: e, channel: team, severity: warning }
            exp_annotations:
              summary: A notification has waited for the channel team for 15 minutes.
      - alertname: ErrandQuestionUnanswered
        eval_time: 16m
        exp_alerts:
          - exp_labels: { job: e, severity: warning }
            exp_annotations:
              summary: A question has waited for the operator for more than a day.

  - name: a host or its store is down, and another program's target is not ours
    interval: 1m
    input_series:
      - series: errand_metrics_complete{job="e", instance="a"}
        values: 1 0x20
      - series: errand_metrics_complete{job="e", instance="b"}
        values: 1 stale
      - series: up{job="e", instance="b"}
        values: 1 0x20
      - series: up{job="node", instance="c"}
        values: 1 0x20
    alert_rule_test:
      - { alertname: ErrandMetricsIncomplete, eval_time: 4m }
      - { alertname: ErrandDown, eval_time: 4m }
      - alertname: ErrandMetricsIncomplete
        eval_time: 15m
        exp_alerts:
          - exp_labels: { job: e, instance: a, severity: critical }
            exp_annotations: { summary: a cannot read its figures. Its store may be down. }
      - alertname: ErrandDown
        eval_time: 15m
        exp_alerts:
          - exp_labels: { job: e, instance: b, severity: critical }
            exp_annotations: { summary: b does not answer. }
