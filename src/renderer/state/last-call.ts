// A call that must reach the library although the page is going.
import { parse, stringify } from 'devalue';
import type { MethodName, Request } from '../../shared/api/contract.ts';
import { api, bridge } from './api.ts';

export type Call = { [M in MethodName]: [method: M, request: Request<M>] }[MethodName];

const KEY = 'last call';
/** What browsers let a request carry once its page has gone. */
const KEPT_ALIVE_BYTES = 60_000;

export function perform(call: Call): Promise<unknown> {
  // The page stayed after all, and this call knows better.
  sessionStorage.removeItem(KEY);
  return (api as (...call: Call) => Promise<unknown>)(...call);
}

/** The call must be one that can be made twice. Returns whether it is sure to go out. */
export function sendOnLeaving(call: Call): boolean {
  const body = stringify(call);
  const isSmall = new Blob([body]).size < KEPT_ALIVE_BYTES;
  if (bridge) void bridge.call(call[0], call[1]);
  else fetch('api', { method: 'POST', body, keepalive: isSmall }).catch(() => {});
  try {
    sessionStorage.setItem(KEY, body);
  } catch {
    // Too large to keep for a reload.
  }
  return isSmall || bridge !== undefined;
}

/** After a reload the call is made again, so that no screen reads the library before it has arrived. */
export async function finishLastCall(): Promise<void> {
  const body = sessionStorage.getItem(KEY);
  if (body) await perform(parse(body));
}
