FROM python:3.13-slim AS build
RUN pip install --no-cache-dir uv
COPY . /source
RUN cd /source && UV_PROJECT_ENVIRONMENT=/opt/ohhell uv sync --locked --no-dev --no-editable --compile-bytecode

FROM python:3.13-slim
COPY --from=build /opt/ohhell /opt/ohhell
RUN useradd --create-home ohhell && install -d -o ohhell /data
USER ohhell
ENV PATH=/opt/ohhell/bin:$PATH OHHELL_DATABASE=/data/ohhell.db
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["ohhell"]
