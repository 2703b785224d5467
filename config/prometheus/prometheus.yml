global:
  scrape_interval: 15s
  evaluation_interval: 1m

rule_files:
  - alerts.yml

scrape_configs:
  # The figures come from the database, so one target covers every worker on every machine.
  - job_name: gridmill
    static_configs:
      - targets: ["serve:8000"]
