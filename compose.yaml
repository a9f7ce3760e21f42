# Two servers on PostgreSQL, behind Caddy for HTTPS. docs/server.md says how to run it.
services:
  caddy:
    image: caddy:2
    command: caddy reverse-proxy --from ${DOMAIN:?} --to parlour:4040
    ports: ["80:80", "443:443"]
    volumes: [certificates:/data]
    restart: unless-stopped

  parlour:
    build: .
    deploy:
      replicas: 2
    environment:
      PARLOUR_DATABASE: postgres://parlour@postgres/parlour
      PGPASSWORD: ${DATABASE_PASSWORD:?}
      PARLOUR_PUBLIC_URL: https://${DOMAIN:?}
      PARLOUR_TRUST_PROXY: uniquelocal
    depends_on:
      postgres:
        condition: service_healthy
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: parlour
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?}
    volumes: [rooms:/var/lib/postgresql/data]
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username parlour
      interval: 5s
    restart: unless-stopped

volumes:
  certificates:
  rooms:
