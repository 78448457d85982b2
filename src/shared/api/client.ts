import { unwrap } from '../errors.ts';
import type { Api, Transport } from './contract.ts';

export const CALL_CHANNEL = 'stammbaum:call';
export const NAVIGATE_CHANNEL = 'stammbaum:navigate';

export const apiOver = (transport: Transport): Api =>
  (async (method: string, request?: unknown) => unwrap(await transport(method, request))) as Api;
