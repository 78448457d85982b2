import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer, text } from 'node:stream/consumers';
import { parse, stringify } from 'devalue';
import sirv from 'sirv';
import { UPLOAD_HEADER } from '../../shared/api/client.ts';
import type { Transport } from '../../shared/api/contract.ts';
import { InputError } from '../../shared/errors.ts';
import { builtFile } from '../installation.ts';

const MOST_REQUEST_BYTES = 64 * 2 ** 20;

/** Any port will do, since SSH may forward from another. A foreign name means DNS rebinding. */
function isLocal({ headers: { host, origin } }: IncomingMessage): boolean {
  return (
    /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/.test(host ?? '') &&
    (origin === undefined || origin === `http://${host}`)
  );
}

function refuse(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(`${message}\n`);
}

async function answer(call: Transport, request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (!(Number(request.headers['content-length']) <= MOST_REQUEST_BYTES))
    return refuse(response, 413, 'Too large.');
  const upload = request.headers[UPLOAD_HEADER] as string | undefined;
  const [method, input] = upload
    ? ['files.upload', { ...parse(decodeURIComponent(upload)), bytes: await buffer(request) }]
    : parse(await text(request));
  const body = stringify(await call(method, input));
  response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' }).end(body);
}

/** Serves the window and its API on loopback. Every path begins with a random token. */
export async function serve(call: Transport, port: number): Promise<{ url: string; close(): void }> {
  const prefix = Buffer.from(`/${randomBytes(24).toString('base64url')}/`);
  const files = sirv(builtFile('renderer'), { etag: true });
  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    response.setHeader('Referrer-Policy', 'no-referrer');
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('Content-Security-Policy', "frame-ancestors 'none'");
    if (!isLocal(request))
      return refuse(response, 403, 'Stammbaum answers only its own page, on this machine.');
    const start = Buffer.from(request.url!).subarray(0, prefix.length);
    if (start.length < prefix.length || !timingSafeEqual(start, prefix)) {
      return refuse(response, 401, 'Open the whole address that Stammbaum printed when it started.');
    }
    request.url = request.url!.slice(prefix.length - 1);
    if (request.method === 'POST' && request.url === '/api') return answer(call, request, response);
    // The page needs no part of a file, and sirv takes any range on trust. HTTP lets a server send the whole.
    delete request.headers.range;
    files(request, response);
  }
  const server = createServer((request, response) =>
    route(request, response).catch(() =>
      response.headersSent
        ? response.destroy()
        : refuse(response, 400, 'Not a request that Stammbaum understands.'),
    ),
  );
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch {
    throw new InputError(`Port ${port} is taken or not allowed. Choose another, or none.`, {
      flags: '--port',
    });
  }
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}`,
    close: () => server.close().closeAllConnections(),
  };
}
