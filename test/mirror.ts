import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';

/** A local stand-in for a dataset's host. `alter` may change what it sends. */
export async function mirror(folder, alter = (bytes) => bytes) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push(request.url);
    const path = join(folder, basename(request.url));
    // The reference data keep their large tables gzipped.
    const bytes = await readFile(path)
      .catch(() => readFile(`${path}.gz`).then(gunzipSync))
      .catch(() => undefined);
    response.writeHead(bytes ? 200 : 404).end(bytes && alter(bytes));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    env: { STAMMBAUM_MIRROR: `http://127.0.0.1:${server.address().port}` },
    requests,
    close: () => void server.close(),
  };
}
