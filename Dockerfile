FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/musterbook \
    && /opt/musterbook/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim
RUN useradd --uid 1000 --create-home musterbook \
    && install --directory --owner musterbook --mode 700 /data
COPY --from=build /opt/musterbook /opt/musterbook
ENV PATH=/opt/musterbook/bin:$PATH MUSTERBOOK_DATA=/data PYTHONUNBUFFERED=1
USER musterbook
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["musterbook"]
CMD ["serve", "--host", "0.0.0.0"]
