# The game behind Caddy, with automatic https. A file named .env, beside this one, needs two lines such as
# DOMAIN=cards.example.org and TZ=Europe/Rome.
name: ohhell

services:
  game:
    build: ..
    restart: unless-stopped
    environment:
      OHHELL_PUBLIC_URL: https://${DOMAIN:?Put your domain in deploy/.env}
      TZ: ${TZ:?Put your time zone in deploy/.env, as in TZ=Europe/Rome} # A container is otherwise on UTC.
      OHHELL_TRUSTED_PROXY: "*" # The game publishes no port, so only Caddy can reach it.
    volumes: [games:/data]

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN}
      GAME: game:8000
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes: [./Caddyfile:/etc/caddy/Caddyfile:ro, certificates:/data]

# Without IPv6 here, Docker passes every IPv6 visitor on from one IPv4 address, and they share its limits.
networks:
  default:
    enable_ipv6: true

volumes:
  games:
  certificates:
