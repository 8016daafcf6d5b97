# Alert rules for Prometheus. They expect the bot to be scraped as the job `pbem-bot`.
groups:
  - name: pbem-bot
    rules:
      - alert: PbemBotDown
        expr: up{job="pbem-bot"} == 0
        for: 5m
        annotations:
          summary: The bot does not answer on its metrics port.
      - alert: PbemBotUnhealthy
        expr: pbem_healthy == 0
        for: 5m
        annotations:
          summary: The bot needs you. `pbem-bot status` says why.
      - alert: PbemBotNearDailyLimit
        expr: pbem_daily_limit_used / pbem_daily_limit > 0.9
        for: 15m
        annotations:
          summary: Nine tenths of `limits.replies_per_day` are used. Beyond it, answers wait.
      - alert: PbemBotMailSetAside
        expr: delta(pbem_set_aside_mails[1h]) > 5
        annotations:
          summary: Several mails were given up within an hour. `pbem-bot status` lists them.
      - alert: PbemBotBacklog
        expr: pbem_inbox_mails + pbem_outbox_mails - pbem_held_mails > 50
        for: 30m
        annotations:
          summary: Mail has been piling up for half an hour.
