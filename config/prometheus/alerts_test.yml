# promtool test rules config/prometheus/alerts_test.yml
rule_files:
  - alerts.yml
evaluation_interval: 5m

tests:
  - name: only many capped proofs raise the cap alert, and it lasts a day
    interval: 5m
    input_series:
      # A night's work in the first 10 minutes, and then nothing.
      - series: gridmill_searches_total{kind="numberlink",size="15x15",rung="proof"}
        values: 0 500 1000x320
      - series: gridmill_branch_cap_hits_total{kind="numberlink",size="15x15",rung="proof"}
        values: 0 100 200x320
      # A low rate.
      - series: gridmill_searches_total{kind="numberlink",size="7x7",rung="proof"}
        values: 0 500 1000x320
      - series: gridmill_branch_cap_hits_total{kind="numberlink",size="7x7",rung="proof"}
        values: 0 20 40x320
      # A weak rung.
      - series: gridmill_searches_total{kind="numberlink",size="7x7",rung="deg"}
        values: 0 500 1000x320
      - series: gridmill_branch_cap_hits_total{kind="numberlink",size="7x7",rung="deg"}
        values: 0 500 1000x320
      # Too few to tell.
      - series: gridmill_searches_total{kind="numberlink",size="30x30",rung="proof"}
        values: 0 5 10x320
      - series: gridmill_branch_cap_hits_total{kind="numberlink",size="30x30",rung="proof"}
        values: 0 5 10x320
    alert_rule_test:
      - eval_time: 8h
        alertname: GridmillProofCapHitsHigh
        exp_alerts:
          - exp_labels: {severity: warning, kind: numberlink, size: 15x15}
            exp_annotations: {summary: 20% of the proofs for numberlink 15x15 hit the cap.}
      - eval_time: 25h
        alertname: GridmillProofCapHitsHigh

  - name: yield is judged against the size's own past
    interval: 5m
    input_series:
      # From 80% to 5%.
      - series: gridmill_candidates_total{kind="numberlink",size="5x5",outcome="accepted"}
        values: 8000x300 8050x30
      - series: gridmill_candidates_total{kind="numberlink",size="5x5",outcome="duplicate"}
        values: 2000x300 2950x30
      # Always 5%.
      - series: gridmill_candidates_total{kind="numberlink",size="20x20",outcome="accepted"}
        values: 500x300 550x30
      - series: gridmill_candidates_total{kind="numberlink",size="20x20",outcome="multiple"}
        values: 9500x300 10450x30
      # A new size that gives nothing.
      - series: gridmill_candidates_total{kind="slitherlink",size="3x3",outcome="accepted"}
        values: 0x331
      - series: gridmill_candidates_total{kind="slitherlink",size="3x3",outcome="off_target"}
        values: 0x300 5000x30
      # Idle.
      - series: gridmill_candidates_total{kind="slitherlink",size="7x7",outcome="accepted"}
        values: 900x331
    alert_rule_test:
      - eval_time: 24h
        alertname: GridmillYieldCollapsed
      - eval_time: 27h
        alertname: GridmillYieldCollapsed
        exp_alerts:
          - exp_labels: {severity: warning, kind: numberlink, size: 5x5}
            exp_annotations: {summary: The yield of numberlink 5x5 has fallen to 5%.}
          - exp_labels: {severity: warning, kind: slitherlink, size: 3x3}
            exp_annotations: {summary: The yield of slitherlink 3x3 has fallen to 0%.}

  - name: a job stands still, and then goes on
    interval: 5m
    input_series:
      - series: gridmill_stalled_seconds
        values: 0+300x5 1
    alert_rule_test:
      - eval_time: 10m
        alertname: GridmillNoProgress
      - eval_time: 20m
        alertname: GridmillNoProgress
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: An open job has settled no batch for 20m 0s.}
      - eval_time: 30m
        alertname: GridmillNoProgress

  - name: a night is missed, made up, and falls short
    interval: 5m
    input_series:
      - series: gridmill_nightly_overdue_seconds{plan="books"}
        values: 0+300x24 0x10
      - series: gridmill_nightly_overdue_seconds{plan="games"}
        values: 0x35
      - series: gridmill_nightly_last_short{plan="books"}
        values: 0x28 1x6
    alert_rule_test:
      - eval_time: 55m
        alertname: GridmillNightMissed
      - eval_time: 2h
        alertname: GridmillNightMissed
        exp_alerts:
          - exp_labels: {severity: critical, plan: books}
            exp_annotations: {summary: A night of books should have begun 2h 0m 0s ago.}
      - eval_time: 2h
        alertname: GridmillNightFellShort
      - eval_time: 2h30m
        alertname: GridmillNightMissed
      - eval_time: 2h30m
        alertname: GridmillNightFellShort
        exp_alerts:
          - exp_labels: {severity: warning, plan: books}
            exp_annotations:
              summary: In the last night of books, a recipe gave up or time ran out.

  - name: stock stays under a quarter of its target
    interval: 5m
    input_series:
      - series: gridmill_nightly_stock{plan="books",kind="slitherlink",size="10x10",difficulty="hard"}
        values: 500x20
      - series: gridmill_nightly_target{plan="books",kind="slitherlink",size="10x10",difficulty="hard"}
        values: 5000x20
      # Emptied, but soon topped up.
      - series: gridmill_nightly_stock{plan="books",kind="slitherlink",size="10x10",difficulty="easy"}
        values: 0x6 2000x13
      - series: gridmill_nightly_target{plan="books",kind="slitherlink",size="10x10",difficulty="easy"}
        values: 5000x20
    alert_rule_test:
      - eval_time: 30m
        alertname: GridmillStockLow
      - eval_time: 70m
        alertname: GridmillStockLow
        exp_alerts:
          - exp_labels: {severity: warning, plan: books, kind: slitherlink, size: 10x10, difficulty: hard}
            exp_annotations: {summary: slitherlink 10x10 hard is at 10% of its target.}

  - name: scrapes fail
    interval: 5m
    input_series:
      - series: up{job="gridmill",instance="serve:8000"}
        values: 1 1 0x4
    alert_rule_test:
      - eval_time: 5m
        alertname: GridmillDown
      - eval_time: 20m
        alertname: GridmillDown
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: Prometheus cannot read Gridmill's metrics.}
