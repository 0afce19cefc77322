import { Command, Option, UsageError } from 'clipanion';
import type { Context } from '../context.ts';

function wholeNumber(flag: string, text: string, min: number, max: number): number {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new UsageError(`${flag} takes a whole number from ${min} to ${max}.`);
}

export class ServeCommand extends Command<Context> {
  static override paths = [['serve']];
  static override usage = Command.Usage({
    description: 'serve the HTTP API for a team',
    details: `CHECKREIN_ADMIN_KEY sets the bootstrap key, and CHECKREIN_DATABASE_URL a Postgres database.
      Without them the server keeps a key file and a SQLite database in ~/.checkrein/server.`,
    examples: [
      [
        'Serve other machines',
        '$0 serve --host 0.0.0.0 --allow-host guard.example.com --tls-cert cert.pem --tls-key key.pem',
      ],
    ],
  });

  port = Option.String('--port', '3000', { description: 'The port, or 0 for any free one. The default is 3000' });
  host = Option.String('--host', '127.0.0.1', { description: 'The address to listen on. The default is loopback' });
  allowedHosts = Option.Array('--allow-host', { description: 'A name by which callers reach the server' });
  publicUrl = Option.String('--public-url', { description: 'The https address by which people reach the server' });
  rateLimit = Option.String('--rate-limit', { description: 'Requests a minute for each key' });
  tlsCert = Option.String('--tls-cert', {
    description: 'A certificate chain in PEM, for TLS 1.3. SIGHUP reads it again',
  });
  tlsKey = Option.String('--tls-key', { description: "The certificate's private key in PEM" });
  drain = Option.String('--drain', '0', { description: 'Seconds to go on serving, not ready, before a shutdown' });
  logRequests = Option.Boolean('--log-requests', false, { description: 'Log a line for each request' });

  async execute(): Promise<void> {
    const { home, env, stdout } = this.context;
    const port = wholeNumber('--port', this.port, 0, 65_535);
    const requestsPerMinute = this.rateLimit ? wholeNumber('--rate-limit', this.rateLimit, 1, 1e9) : undefined;
    if (!this.host) throw new UsageError('--host takes an address, such as 0.0.0.0.');
    const certificate = this.tlsCert ?? env.CHECKREIN_TLS_CERT?.trim();
    const key = this.tlsKey ?? env.CHECKREIN_TLS_KEY?.trim();
    const hasTls = this.tlsCert !== undefined || this.tlsKey !== undefined || Boolean(certificate || key);
    if (hasTls && !(certificate && key)) throw new UsageError('TLS needs both --tls-cert and --tls-key.');
    const { stateLayout } = await import('@checkrein/sdk/local');
    const { runServer } = await import('@checkrein/control-plane/server');
    process.umask(0o077);
    const options = {
      layout: stateLayout(home),
      host: this.host,
      port,
      allowedHosts: this.allowedHosts,
      publicUrl: this.publicUrl ?? env.CHECKREIN_PUBLIC_URL?.trim(),
      requestsPerMinute,
      adminKey: env.CHECKREIN_ADMIN_KEY?.trim(),
      databaseUrl: env.CHECKREIN_DATABASE_URL?.trim(),
      oldAdminKey: env.CHECKREIN_OLD_ADMIN_KEY?.trim(),
      tls: certificate && key ? { certificate, key } : undefined,
      drainMs: wholeNumber('--drain', this.drain, 0, 600) * 1000,
      logsRequests: this.logRequests,
    };
    await runServer(options, ({ url, adminKeyFile }) => {
      stdout.write(`Checkrein is listening on ${url}\n`);
      if (adminKeyFile) stdout.write(`The bootstrap key is in ${adminKeyFile}\n`);
    });
  }
}
