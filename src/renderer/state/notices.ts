import { shallowReactive } from 'vue';
import { messageOf } from '../../shared/errors.ts';

export interface Notice {
  text: string;
  kind: 'done' | 'warning' | 'problem';
  undo?(): Promise<unknown>;
}

const SHOWN_MILLISECONDS = 10_000;

export const notices = shallowReactive(new Set<Notice>());

/** Warnings and problems stay until they are dismissed. */
export function notify(notice: Notice): void {
  if (!notice.undo && [...notices].some(({ text }) => text === notice.text)) return;
  notices.add(notice);
  if (notice.kind === 'done') setTimeout(() => notices.delete(notice), SHOWN_MILLISECONDS);
}

export const showError = (error: unknown): void => notify({ text: messageOf(error), kind: 'problem' });
