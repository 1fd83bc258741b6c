# From the top of a checkout: docker build --file deploy/Dockerfile --tag housecup .

FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/housecup \
    && /opt/housecup/bin/pip install --no-cache-dir --constraint /source/requirements.txt /source

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home housecup \
    && install --directory --owner housecup --mode 700 /data
COPY --from=build /opt/housecup /opt/housecup
ENV PATH=/opt/housecup/bin:$PATH HOUSECUP_DATA=/data
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import urllib.request as web; web.build_opener(web.ProxyHandler({})).open('http://127.0.0.1:8000/healthz', timeout=10)"]
ENTRYPOINT ["housecup"]
CMD ["serve", "--host", "0.0.0.0"]
