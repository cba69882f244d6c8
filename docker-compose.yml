# Musterbook on PostgreSQL and Redis. Set POSTGRES_PASSWORD and MUSTERBOOK_URL in .env; see docs/hosting.md.
name: musterbook

x-musterbook: &musterbook
  build: .
  init: true
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://musterbook@postgres:5432/musterbook
    # Outside the URL, so that any character may be in it.
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    REDIS_URL: redis://redis:6379/0
    MUSTERBOOK_URL: ${MUSTERBOOK_URL:?Set MUSTERBOOK_URL in .env to the address that players will use}
    EMAIL_URL: ${EMAIL_URL:-}
    MUSTERBOOK_OUTBOUND: ${MUSTERBOOK_OUTBOUND:-}
  volumes:
    # Holds the secret key, which is generated on first use.
    - data:/data
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy

services:
  web:
    <<: *musterbook
    command: [serve, --host, 0.0.0.0]
    ports:
      - ${MUSTERBOOK_LISTEN:-127.0.0.1:8000}:8000
    healthcheck:
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 30s
      timeout: 10s
      start_period: 60s

  worker:
    <<: *musterbook
    command: [worker, --queue, jobs]

  # Mail and Discord posts.
  outgoing:
    <<: *musterbook
    command: [worker, --queue, outgoing]

  sweeper:
    <<: *musterbook
    command: [sweeper]

  postgres:
    image: postgres:15
    restart: unless-stopped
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
    restart: unless-stopped
    # Nothing in Redis needs keeping: jobs and logins are rows in PostgreSQL.
    command: [redis-server, --save, "", --appendonly, "no"]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s
      retries: 12

volumes:
  data:
  postgres:
