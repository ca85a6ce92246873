# Two instances on one PostgreSQL, behind a proxy that gets its own certificate.
# Copy env.example to .env, fill it in, and run: docker compose up --build --detach
name: cardroom

x-instance: &instance
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 30s
  depends_on:
    postgres:
      condition: service_healthy
  networks: [front, back]
  environment:
    DATABASE_URL: postgres://cardroom:${POSTGRES_PASSWORD:?set it in .env}@postgres/cardroom
    CARDROOM_ADMIN_KEY: ${CARDROOM_ADMIN_KEY:?set it in .env}
    CARDROOM_PUBLIC_URL: https://${CARDROOM_HOST:?set it in .env}
    # Docker's networks. The instances publish no port, so only the proxy reaches them from there.
    CARDROOM_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    CARDROOM_METRICS_LISTEN: 0.0.0.0:9090
    CARDROOM_LOG_FORMAT: json

services:
  cardroom-1: *instance
  cardroom-2: *instance

  postgres:
    image: postgres:17
    restart: unless-stopped
    networks: [back]
    environment:
      POSTGRES_USER: cardroom
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, since the server that runs during the first set-up listens on a socket only.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=cardroom]
      interval: 2s
      retries: 30

  proxy:
    image: caddy:2
    restart: unless-stopped
    networks: [front]
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      CARDROOM_HOST: ${CARDROOM_HOST:?set it in .env}
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    depends_on: [cardroom-1, cardroom-2]

networks:
  front:
  back:
    internal: true

volumes:
  postgres:
  certificates:
