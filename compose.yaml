# The team server on Postgres. docs/server.md says what to put in .env.
name: checkrein

services:
  server:
    build: .
    restart: unless-stopped
    init: true
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 30s
    depends_on:
      database:
        condition: service_healthy
    environment:
      CHECKREIN_DATABASE_URL: postgres://checkrein@database/checkrein
      # Apart from the URL, so that it may hold any character.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
      CHECKREIN_ADMIN_KEY: ${CHECKREIN_ADMIN_KEY:?Set CHECKREIN_ADMIN_KEY in .env}
      CHECKREIN_VAULT_KEY: ${CHECKREIN_VAULT_KEY:?Set CHECKREIN_VAULT_KEY in .env}
      CHECKREIN_OLD_ADMIN_KEY: ${CHECKREIN_OLD_ADMIN_KEY:-}
      CHECKREIN_PUBLIC_URL: ${CHECKREIN_PUBLIC_URL:-}
    ports:
      # Plain HTTP, so it stays on loopback, for a TLS proxy on the same machine.
      - 127.0.0.1:3000:3000
    volumes:
      - state:/home/node/.checkrein
    tmpfs: [/tmp]

  database:
    image: postgres:17-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: checkrein
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    healthcheck:
      # Over TCP, since the image's first start listens on its socket before it is done.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=checkrein]
      interval: 2s
      retries: 30
    volumes:
      - database:/var/lib/postgresql/data

volumes:
  state:
  database:
