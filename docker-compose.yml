# Musterbook on PostgreSQL and Redis. Set POSTGRES_PASSWORD and MUSTERBOOK_URL in .env; see docs/hosting.md.
name: musterbook

x-musterbook: &musterbook
  build: .
  init: true
  restart: unless-stopped
  logging: &rotated
    driver: local
  environment:
    DATABASE_URL: postgres://musterbook@postgres:5432/musterbook
    # Outside the URL, so that any character may be in it.
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    REDIS_URL: redis://redis:6379/0
    MUSTERBOOK_URL: ${MUSTERBOOK_URL:?Set MUSTERBOOK_URL in .env to the address that players will use}
    EMAIL_URL: ${EMAIL_URL:-}
    MUSTERBOOK_SIGNUP: ${MUSTERBOOK_SIGNUP:-}
    MUSTERBOOK_OUTBOUND: ${MUSTERBOOK_OUTBOUND:-}
    MUSTERBOOK_HEARTBEAT: /tmp/heartbeat
  volumes:
    # Holds the secret key, which is generated on first use.
    - data:/data
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy

# A worker touches this file while it has Redis and no job hangs, and the sweeper after each sweep.
x-heartbeat: &heartbeat
  test: [CMD-SHELL, 'find "$$MUSTERBOOK_HEARTBEAT" -mmin -2 | grep -q .']
  interval: 15s
  timeout: 10s
  start_period: 2m

services:
  web:
    <<: *musterbook
    command: [serve, --host, 0.0.0.0, --port, "8000"]
    ports:
      - ${MUSTERBOOK_LISTEN:-127.0.0.1:8000}:8000
    healthcheck:
      # The image has no curl, and urllib would go through any proxy that Docker is set to use.
      test:
        - CMD
        - python
        - -c
        - |
          from http.client import HTTPConnection
          web = HTTPConnection("127.0.0.1:8000")
          web.request("GET", "/healthz")
          raise SystemExit(web.getresponse().status != 200)
      interval: 15s
      timeout: 10s
      start_period: 2m

  worker:
    <<: *musterbook
    command: [worker, --queue, jobs]
    healthcheck: *heartbeat

  # Mail, Discord posts and webhooks.
  outgoing:
    <<: *musterbook
    command: [worker, --queue, outgoing]
    healthcheck: *heartbeat

  sweeper:
    <<: *musterbook
    command: [sweeper]
    healthcheck: *heartbeat

  postgres:
    image: postgres:15
    user: postgres
    restart: unless-stopped
    logging: *rotated
    environment:
      POSTGRES_USER: musterbook
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, musterbook]
      interval: 5s
      retries: 12

  redis:
    image: redis:7
    user: redis
    restart: unless-stopped
    logging: *rotated
    # Nothing in Redis needs keeping: jobs and logins are rows in PostgreSQL.
    command: [redis-server, --save, "", --appendonly, "no"]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s
      retries: 12

volumes:
  data:
  postgres:
