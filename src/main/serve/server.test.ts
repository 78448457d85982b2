import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { stringify } from 'devalue';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from './server.ts';

test('only its own page, with the token, gets an answer', async () => {
  const calls = [];
  const { url, close } = await serve(async (method) => ({ value: calls.push(method) }), 0);
  onTestFinished(close);
  const { origin, hostname } = new URL(url);
  async function status(address, headers = {}, body = stringify(['runs.list'])) {
    const [response] = await once(request(address, { method: 'POST', headers }).end(body), 'response');
    return response.resume().statusCode;
  }
  expect(hostname).toBe('127.0.0.1');
  expect(await status(`${origin}/api`)).toBe(401);
  expect(await status(`${origin}/${'x'.repeat(32)}/api`)).toBe(401);
  expect(await status(`${url}api`, { Host: 'elsewhere.example' })).toBe(403);
  expect(await status(`${url}api`, { Origin: 'http://elsewhere.example' })).toBe(403);
  for (const Host of ['localhost.elsewhere.example', '127.0.0.1@elsewhere.example'])
    expect(await status(`${url}api`, { Host, Origin: `http://${Host}` })).toBe(403);
  // A sandboxed frame, and another program's page on this machine.
  for (const Origin of ['null', 'http://127.0.0.1:1'])
    expect(await status(`${url}api`, { Origin })).toBe(403);
  for (const [address, expected] of [
    [url, 200],
    [`${origin}/index.html`, 401],
    [`${url}..%2fmain%2fcli.cjs`, 404],
  ])
    expect((await fetch(address)).status).toBe(expected);
  expect(await status(`${url}api`, {}, 'nonsense')).toBe(400);
  expect(calls).toEqual([]);
  expect(await status(`${url}api`, { Origin: origin })).toBe(200);
  expect(calls).toEqual(['runs.list']);
});

test('no malformed request stops the server', async () => {
  const { url, close } = await serve(async () => ({ value: 'alive' }), 0);
  onTestFinished(close);
  const { host, port, pathname } = new URL(url);
  async function send(line, header = 'Accept: */*', body = '') {
    const socket = connect(Number(port), '127.0.0.1');
    socket.end(
      `${line} HTTP/1.1\r\nHost: ${host}\r\nConnection: close\r\n${header}\r\n\r\n${body}`,
      'latin1',
    );
    await text(socket).catch(() => {});
  }
  const page = await (await fetch(url)).text();
  for (const Range of ['bytes=9-1', 'bytes=0--5', 'bytes=-', 'bytes=1e99-', 'lines=1-2', 'bytes=0-1,5-2']) {
    const response = await fetch(url, { headers: { Range } });
    expect([response.status, await response.text()]).toEqual([200, page]);
  }
  for (const path of [
    '%',
    '%00',
    '%c0%af',
    '?%',
    '?a=%ff&&=',
    '//',
    '\xff',
    'constructor',
    '__proto__',
    'toString',
  ])
    for (const method of ['GET', 'HEAD', 'POST', 'CONNECT']) await send(`${method} ${pathname}${path}`);
  await send('OPTIONS *');
  await send(`GET ${pathname}`, 'Upgrade: websocket\r\nConnection: Upgrade');
  for (const body of ['', '[', '[[]]', '[-1]', '[[1],null]', '{"a":1}'])
    await send(`POST ${pathname}api`, `Content-Length: ${body.length}`, body);
  await send(`POST ${pathname}api`, 'Content-Length: 100', 'cut short');
  await send(`POST ${pathname}api`, 'Content-Length: 1\r\nStammbaum-Upload: %', 'x');
  await send(`POST ${pathname}api`, 'Transfer-Encoding: chunked', 'zz\r\n');
  const answer = await fetch(`${url}api`, { method: 'POST', body: stringify(['runs.list']) });
  expect(await answer.text()).toContain('alive');
});
