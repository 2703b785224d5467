"""The Prometheus collector and the dashboard."""
