apiVersion: 1
providers:
  - name: Gridmill
    type: file
    options:
      path: /etc/grafana/dashboards
