# Prometheus alert rules for Errand. Every host of a cluster reports the same totals, so the rules
# leave out the label `instance`. Give each store a job of its own.
groups:
  - name: errand
    rules:
      - alert: ErrandScheduleFailed
        # The second part is for a failure that a success has followed at once.
        expr: >-
          max by (job, schedule) (last_over_time(errand_schedule_consecutive_failures[5m])) > 0
          or max by (job, schedule) (
            increase(errand_tasks_ended_total{level="root", outcome="failed", schedule!=""}[15m])
          ) > 0
        labels: { severity: critical }
        annotations:
          summary: 'The schedule {{ $labels.schedule }} failed.'

      - alert: ErrandScheduleCannotFire
        expr: max by (job, schedule) (errand_schedule_problem) > 0
        for: 15m
        labels: { severity: critical }
        annotations:
          summary: 'The schedule {{ $labels.schedule }} has a problem that `errand schedule list` names.'

      - alert: ErrandScheduleLate
        expr: max by (job, schedule) (errand_schedule_lateness_seconds) > 900
        labels: { severity: warning }
        annotations:
          summary: 'The schedule {{ $labels.schedule }} is more than 15 minutes late.'

      - alert: ErrandRunFailed
        expr: >-
          max by (job, workflow) (
            increase(errand_tasks_ended_total{level="root", outcome="failed", kind="workflow", schedule=""}[15m])
          ) > 0
        labels: { severity: warning }
        annotations:
          summary: 'A run of the workflow {{ $labels.workflow }} failed.'

      - alert: ErrandQuestionUnanswered
        expr: max by (job) (errand_questions_oldest_age_seconds{audience="operator"}) > 86400
        labels: { severity: warning }
        annotations:
          summary: A question has waited for the operator for more than a day.

      - alert: ErrandNotificationsUndelivered
        expr: max by (job, channel) (errand_notifications_oldest_age_seconds) > 900
        labels: { severity: warning }
        annotations:
          summary: 'A notification has waited for the channel {{ $labels.channel }} for 15 minutes.'

      - alert: ErrandMetricsIncomplete
        expr: errand_metrics_complete == 0
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: '{{ $labels.instance }} cannot read its figures. Its store may be down.'

      - alert: ErrandDown
        expr: up == 0 and on (job, instance) last_over_time(errand_metrics_complete[7d])
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: '{{ $labels.instance }} does not answer.'
