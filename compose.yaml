# Put PBEM_ADDRESS and PBEM_PASSWORD in a file named .env, then: docker compose up -d
services:
  pbem-bot:
    build: .
    image: pbem-bot
    restart: unless-stopped
    env_file: .env
    volumes:
      - pbem-bot:/data
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true

volumes:
  pbem-bot:
    name: pbem-bot
