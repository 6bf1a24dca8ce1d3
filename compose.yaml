# A club's server. Put DOMAIN and POSTGRES_PASSWORD in .env; see docs/operations.md.
x-yobigoe: &yobigoe
  build: .
  restart: unless-stopped
  stop_grace_period: 1m  # it backs up as it stops
  volumes: [data:/data]
  environment:
    YOBIGOE_URL: https://${DOMAIN:?the server's domain name}
    YOBIGOE_DATABASE_URL: postgresql://yobigoe:${POSTGRES_PASSWORD:?letters and digits}@database/yobigoe
    YOBIGOE_REDIS_URL: redis://redis/0
    FORWARDED_ALLOW_IPS: "*"  # only the proxy can reach these containers
  depends_on:
    database: {condition: service_healthy}
    redis: {condition: service_started}

services:
  web-1: *yobigoe
  web-2: *yobigoe
  worker:
    <<: *yobigoe
    command: [worker, --concurrency, "2"]
  proxy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN}
      UPSTREAMS: web-1:8000 web-2:8000
    ports: ["80:80", "443:443"]
    volumes: [certificates:/data, ./Caddyfile:/etc/caddy/Caddyfile:ro]
  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: yobigoe
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, yobigoe]
      interval: 2s
      retries: 30
  redis:
    image: redis:7
    restart: unless-stopped

volumes:
  certificates:
  data:
  database:
