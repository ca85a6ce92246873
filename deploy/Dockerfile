# From the project's root: docker build -f deploy/Dockerfile -t cardroom .

# This image has the C compiler and OpenSSL headers that SQLite and libpq are built with.
FROM rust:1.95-bookworm AS build
# The build then gives phones the rules, to score with no signal.
RUN rustup target add wasm32-unknown-unknown
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/src/target \
    cargo build --release --locked --features postgres-tls \
    && install -D --strip target/release/cardroom /out/cardroom \
    && mkdir /out/data

# The same Debian's C library, OpenSSL and root certificates, with no shell or package manager.
FROM gcr.io/distroless/cc-debian12:nonroot
COPY --from=build /out/cardroom /usr/local/bin/cardroom
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
WORKDIR /data
VOLUME /data
ENV CARDROOM_LISTEN=0.0.0.0:8080 DATABASE_URL=/data/cardroom.db
EXPOSE 8080
ENTRYPOINT ["/usr/local/bin/cardroom"]
CMD ["serve"]
