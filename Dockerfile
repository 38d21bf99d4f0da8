FROM node:22-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp

FROM node:22-slim
COPY --from=build /tmp/texas42-*.tgz /tmp/
RUN npm install --global /tmp/texas42-*.tgz && install -d -o node -g node /data
USER node
ENV HOST=0.0.0.0 PORT=4242 DATA_DIR=/data
VOLUME /data
# So that `texas42 backup FILE` has somewhere to write.
WORKDIR /data
EXPOSE 4242
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:' + process.env.PORT + '/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["texas42", "serve"]
