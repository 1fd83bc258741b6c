# Housecup on PostgreSQL and Redis, for deploy/nginx.conf on the same host to pass requests to.
# docs/installing.md has the steps. The database's password is read from deploy/.env.

name: housecup

services:
  housecup:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    command: [serve, --host, 0.0.0.0, --workers, "2"]
    environment:
      DATABASE_URL: postgresql://housecup:${POSTGRES_PASSWORD:?Set it in deploy/.env}@postgres/housecup
      REDIS_URL: redis://redis
      HOUSECUP_PROXIES: "1"
    env_file: .env  # any other setting
    ports:
      - 127.0.0.1:8000:8000
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_healthy
    restart: unless-stopped

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: housecup
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in deploy/.env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which is closed while the image is still making its first database.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, housecup]
      interval: 5s
      start_period: 60s
    restart: unless-stopped

  redis:
    image: redis:7
    command: [redis-server, --save, ""]  # it carries messages, and keeps nothing
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s
    restart: unless-stopped

volumes:
  data:
  postgres:
