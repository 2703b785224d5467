# docs/operations.md says what to do for each alert.
# Rates are taken over a day, so that a short night's trouble still shows in the morning.
groups:
  - name: gridmill
    rules:
      - alert: GridmillProofCapHitsHigh
        # Only proofs count: the weak rungs are expected to hit the cap.
        expr: |
          sum by (kind, size) (increase(gridmill_branch_cap_hits_total{rung="proof"}[1d]))
            / (sum by (kind, size) (increase(gridmill_searches_total{rung="proof"}[1d])) >= 100)
            > 0.05
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "{{ $value | humanizePercentage }} of the proofs for {{ $labels.kind }} {{ $labels.size }} hit the cap."

      - alert: GridmillYieldCollapsed
        # Under a quarter of the size's yield up to a day ago or, with no history, nothing at all.
        expr: |
          (
            sum by (kind, size) (increase(gridmill_candidates_total{outcome="accepted"}[1d]))
              / sum by (kind, size) (increase(gridmill_candidates_total[1d]))
              < 0.25
              * sum by (kind, size) (gridmill_candidates_total{outcome="accepted"} offset 1d)
              / sum by (kind, size) (gridmill_candidates_total offset 1d)
            or sum by (kind, size) (increase(gridmill_candidates_total{outcome="accepted"}[1d])) == 0
          )
          and sum by (kind, size) (increase(gridmill_candidates_total[1d])) >= 200
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "The yield of {{ $labels.kind }} {{ $labels.size }} has fallen to {{ $value | humanizePercentage }}."

      - alert: GridmillNoProgress
        expr: max(gridmill_stalled_seconds) > 600
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: "An open job has settled no batch for {{ $value | humanizeDuration }}."

      - alert: GridmillNightMissed
        expr: max by (plan) (gridmill_nightly_overdue_seconds) > 3600
        labels:
          severity: critical
        annotations:
          summary: "A night of {{ $labels.plan }} should have begun {{ $value | humanizeDuration }} ago."

      - alert: GridmillNightFellShort
        expr: max by (plan) (gridmill_nightly_last_short) == 1
        labels:
          severity: warning
        annotations:
          summary: "In the last night of {{ $labels.plan }}, a recipe gave up or time ran out."

      - alert: GridmillStockLow
        expr: max without (instance, job) (gridmill_nightly_stock / gridmill_nightly_target) < 0.25
        for: 1h
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.kind }} {{ $labels.size }} {{ $labels.difficulty }} is at {{ $value | humanizePercentage }} of its target."

      - alert: GridmillDown
        # A scrape also fails when the database does. No other alert can fire then.
        expr: absent(up{job="gridmill"} == 1)
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: "Prometheus cannot read Gridmill's metrics."
