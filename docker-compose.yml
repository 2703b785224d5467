# Needs three passwords in .env: see docs/operations.md.
name: gridmill

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-app: &app
  <<: *service
  build: .
  init: true
  cap_drop: [ALL]
  environment:
    GRIDMILL_DATABASE_URL: postgresql://gridmill@postgres:5432/gridmill
    PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    GRIDMILL_BROKER_URL: redis://:${REDIS_PASSWORD:?set it in .env}@redis:6379/0
    GRIDMILL_CORE_HOUR_PRICE: ${CORE_HOUR_PRICE:-}
  depends_on:
    migrate: {condition: service_completed_successfully}
    redis: {condition: service_healthy}

x-quick-check: &quick-check
  interval: 10s
  timeout: 5s
  retries: 6
  start_period: 30s

# These start Python, so they run less often.
x-app-check: &app-check
  interval: 1m
  timeout: 20s
  retries: 3
  start_period: 1m

services:
  postgres:
    <<: *service
    image: postgres:15-bookworm
    command: [postgres, -c, max_connections=200, -c, shared_buffers=512MB]
    environment:
      POSTGRES_USER: gridmill
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    shm_size: 256mb
    volumes: ["postgres:/var/lib/postgresql/data"]
    ports: ["127.0.0.1:${POSTGRES_PORT:-5432}:5432"]
    healthcheck:
      <<: *quick-check
      # Over TCP: while it sets up a new volume, the image runs a server on the socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, gridmill]

  # Redis only wakes the workers, and lost messages are sent again. It has nothing to keep.
  redis:
    <<: *service
    image: redis:7-alpine
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD:?set it in .env}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?set it in .env}
    ports: ["127.0.0.1:${REDIS_PORT:-6379}:6379"]
    healthcheck:
      <<: *quick-check
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]

  migrate:
    <<: *app
    command: [gridmill, migrate]
    restart: "no"
    depends_on:
      postgres: {condition: service_healthy}

  worker:
    <<: *app
    command: [gridmill, worker, --concurrency, "${WORKER_PROCESSES:-2}"]
    deploy:
      replicas: ${WORKERS:-1}
    stop_grace_period: 1m
    healthcheck:
      <<: *app-check
      # A worker's name starts with its host's, and is listed only while its heartbeat is fresh.
      test: [CMD-SHELL, 'gridmill status --json | grep -qF "\"name\": \"$$(uname -n)-"']

  beat:
    <<: *app
    command: [gridmill, beat, /etc/gridmill/nightly.toml]
    volumes: ["${NIGHTLY_FILE:-./config/nightly.toml}:/etc/gridmill/nightly.toml:ro"]
    healthcheck:
      <<: *app-check
      # This shows that beat can reach the database. GridmillNightMissed watches the schedule.
      test: [CMD, gridmill, status]

  serve:
    <<: *app
    command: [gridmill, serve, --host, 0.0.0.0, --port, "8000"]
    ports: ["127.0.0.1:${DASHBOARD_PORT:-8000}:8000"]
    healthcheck:
      <<: *quick-check
      test:
        - CMD
        - python
        - -c
        - |
          from urllib.request import ProxyHandler, build_opener
          build_opener(ProxyHandler({})).open("http://127.0.0.1:8000/healthz")

  prometheus:
    <<: *service
    image: prom/prometheus:v3.5.0
    command:
      - --config.file=/etc/prometheus/prometheus.yml
      - --storage.tsdb.path=/prometheus
      - --storage.tsdb.retention.time=90d
    volumes:
      - ./config/prometheus:/etc/prometheus:ro
      - prometheus:/prometheus
    ports: ["127.0.0.1:${PROMETHEUS_PORT:-9090}:9090"]
    healthcheck:
      <<: *quick-check
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:9090/-/ready"]

  grafana:
    <<: *service
    image: grafana/grafana:12.1.0
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?set it in .env}
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/gridmill.json
      GF_ANALYTICS_REPORTING_ENABLED: "false"
    volumes:
      - ./config/grafana/provisioning/datasources:/etc/grafana/provisioning/datasources:ro
      - ./config/grafana/provisioning/dashboards:/etc/grafana/provisioning/dashboards:ro
      - ./config/grafana/dashboards:/etc/grafana/dashboards:ro
      - grafana:/var/lib/grafana
    ports: ["127.0.0.1:${GRAFANA_PORT:-3000}:3000"]
    depends_on:
      prometheus: {condition: service_healthy}
    healthcheck:
      <<: *quick-check
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:3000/api/health"]

volumes:
  postgres:
  prometheus:
  grafana:
