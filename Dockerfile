# The team server. See docs/server.md.
FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN node tooling/bootstrap/prepare.mjs

# The runtime is one folder that needs only Node.
FROM node:22-bookworm-slim
COPY --from=build /source/packages/cli/dist /opt/checkrein
RUN ln -s /opt/checkrein/main.js /usr/local/bin/checkrein \
  && install -d -o node -g node -m 700 /home/node/.checkrein
USER node
WORKDIR /home/node
VOLUME /home/node/.checkrein
EXPOSE 3000
# The certificate is for the public name, and the probe sends nothing private.
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s CMD ["node", "-e", "require(process.env.CHECKREIN_TLS_CERT ? 'https' : 'http').get({ host: '127.0.0.1', port: 3000, path: '/readyz', rejectUnauthorized: false }, (reply) => process.exit(reply.statusCode === 200 ? 0 : 1))"]
ENTRYPOINT ["checkrein"]
CMD ["serve", "--host", "0.0.0.0"]
