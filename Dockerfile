FROM rust:1.95-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

FROM debian:bookworm-slim
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/ca-certificates.crt
COPY --from=build /source/target/release/pbem-bot /usr/local/bin/pbem-bot
# The word list of ghost is built into the program, and its licence must go with it.
COPY --from=build /source/LICENSE /source/src/games/kinds/ghost/SCOWL-COPYRIGHT /source/src/groups/fictionary/WORDNET-LICENSE /usr/share/doc/pbem-bot/
RUN useradd --uid 10001 --user-group --home-dir /data --no-create-home --shell /usr/sbin/nologin pbem-bot \
    && install -d -o pbem-bot -g pbem-bot -m 700 /data
# A number, so that Kubernetes can tell that it is not root.
USER 10001:10001
WORKDIR /data
VOLUME /data
ENV PBEM_DATABASE=/data/pbem-bot.db
# Otherwise glibc keeps the memory of finished searches.
ENV MALLOC_MMAP_THRESHOLD_=131072
HEALTHCHECK --interval=1m --timeout=10s --start-period=30s CMD ["pbem-bot", "status"]
ENTRYPOINT ["pbem-bot"]
CMD ["run"]
