# From the top of a clone: docker build -f deploy/Dockerfile -t herald .

FROM python:3.11-slim AS build
COPY . /src
RUN python -m venv /opt/herald && /opt/herald/bin/pip install --no-cache-dir "/src[postgres]"

FROM python:3.11-slim
COPY --from=build /opt/herald /opt/herald
RUN useradd --uid 10001 --no-create-home --home-dir /data herald && install -d -o herald -m 700 /data
# The default database is in the volume even if DATABASE_URL is passed empty, as .env.example has it.
ENV PATH=/opt/herald/bin:$PATH XDG_DATA_HOME=/data
USER 10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["herald"]
