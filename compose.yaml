# Put PBEM_ADDRESS and PBEM_PASSWORD in a file named .env, then: docker compose up -d
services:
  pbem-bot:
    build: .
    image: pbem-bot
    restart: unless-stopped
    env_file: .env
    volumes:
      - pbem-bot:/data
    # For /healthz and /metrics, also put PBEM_METRICS__LISTEN=0.0.0.0:9464 in .env.
    # ports:
    #   - 127.0.0.1:9464:9464
    # By default Docker never rotates a log.
    logging:
      driver: json-file
      options:
        max-size: 10m
        max-file: "5"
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
