FROM python:3.12-slim-trixie AS build
WORKDIR /source
RUN python -m venv /opt/yobigoe
COPY requirements/serve.txt requirements/
RUN /opt/yobigoe/bin/pip install --no-cache-dir --require-hashes -r requirements/serve.txt
COPY . .
RUN /opt/yobigoe/bin/pip install --no-cache-dir --no-deps --no-build-isolation .

FROM python:3.12-slim-trixie
# For backups. pg_dump refuses a newer server, so this version follows compose.yaml's.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends postgresql-client-17 \
    && rm -r /var/lib/apt/lists
RUN useradd --system yobigoe && install -d -o yobigoe -m 700 /data
COPY --from=build /opt/yobigoe /opt/yobigoe
USER yobigoe
ENV PATH=/opt/yobigoe/bin:$PATH YOBIGOE_DATA=/data
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["yobigoe"]
CMD ["serve", "--lan"]
