FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
# As a constraint, the lock pins the versions without bringing in the demo or the test tools.
RUN python -m venv --without-pip /opt/tablee \
    && pip --python /opt/tablee/bin/python install --no-cache-dir \
        --constraint requirements.lock ".[postgres]"

FROM python:3.13-slim
COPY --from=build /opt/tablee /opt/tablee
RUN useradd --uid 10001 tablee && install -d -m 700 -o tablee -g tablee /var/lib/tablee
ENV PATH=/opt/tablee/bin:$PATH TABLEE_DATABASE=/var/lib/tablee/tablee.db
# Off the volume, which several containers may share.
ENV TABLEE_HEALTH=/tmp/tablee.health
USER tablee
WORKDIR /var/lib/tablee
VOLUME /var/lib/tablee
HEALTHCHECK --interval=30s --timeout=15s --start-period=2m CMD ["tablee", "health"]
ENTRYPOINT ["tablee"]
CMD ["serve"]
