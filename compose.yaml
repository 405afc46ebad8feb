# The bot and PostgreSQL. Write DISCORD_TOKEN and POSTGRES_PASSWORD in .env, then run
# `docker compose up --detach --build`. No port is published. docs/hosts/scaling.md has the rest.
name: tablee

services:
  bot:
    build: .
    restart: unless-stopped
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?write it in .env}
      TABLEE_CONTACT: ${TABLEE_CONTACT:-}
      TABLEE_DATABASE: postgresql://tablee@postgres/tablee
      # Outside the address, where it would need percent-encoding.
      PGPASSWORD: ${POSTGRES_PASSWORD:?write it in .env}
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: tablee
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?write it in .env}
    volumes:
      - games:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which stays closed while the image sets a new database up.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tablee]
      interval: 5s
      retries: 12

volumes:
  games:
