import { unwrap } from '../errors.ts';
import type { Check, Checks } from '../runs/checks.ts';
import type { Api, Request, Transport } from './contract.ts';

export const CALL_CHANNEL = 'stammbaum:call';
export const NAVIGATE_CHANNEL = 'stammbaum:navigate';
export const UNDO_CHANNEL = 'stammbaum:undo';

/** The one call that the desktop shell answers itself. It takes a file's `name` and `content`. */
export const SAVE_METHOD = 'desktop.save';
/** Over HTTP, the rest of a `files.upload` request, whose bytes are the body. */
export const UPLOAD_HEADER = 'stammbaum-upload';

export const apiOver = (transport: Transport): Api =>
  (async (method: string, request?: unknown) => unwrap(await transport(method, request))) as Api;

/** `runs.check`, with the type of the check that was asked for. */
export const checkOver = <Name extends Check>(
  api: Api,
  request: Omit<Request<'runs.check'>, 'check'>,
  check: Name,
): Promise<Checks[Name]> => api('runs.check', { ...request, check }) as Promise<Checks[Name]>;
