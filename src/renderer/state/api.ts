import { parse, stringify } from 'devalue';
import { apiOver } from '../../shared/api/client.ts';
import type { Bridge, Transport } from '../../shared/api/contract.ts';

/** Present in the desktop app. Under `serve`, calls go over HTTP. */
export const bridge = (window as { stammbaum?: Bridge }).stammbaum;

const overHttp: Transport = async (method, request) => {
  const response = await fetch('api', { method: 'POST', body: stringify([method, request]) }).catch(
    () => null,
  );
  if (!response?.ok) throw new Error('Stammbaum is not answering. Start it again and open the new address.');
  return parse(await response.text());
};

/** Requests must be plain values: Vue's proxies can't cross the bridge. */
export const api = apiOver(bridge?.call ?? overHttp);
