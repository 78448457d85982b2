import { useEventListener } from '@vueuse/core';
import { onScopeDispose } from 'vue';
import type { UndoCommand } from '../../shared/api/contract.ts';
import { bridge } from '../state/api.ts';

/** Fields that are no part of the document keep the browser's own undo. */
const OUTSIDE = 'dialog *, [type=search]';
const NATIVE = new Map<string, UndoCommand>([
  ['historyUndo', 'undo'],
  ['historyRedo', 'redo'],
]);

const isOutside = (): boolean =>
  document.querySelector('dialog[open]') !== null || document.activeElement?.matches(OUTSIDE) === true;

/** Fields commit when they are left, so this leaves and re-enters the focused one. Returns whether it held typing. */
export function commitTyping(): boolean {
  const field = document.activeElement;
  if (!(field instanceof HTMLElement) || !field.matches('input, textarea') || isOutside()) return false;
  let typed = false;
  const notice = (): unknown => (typed = true);
  field.addEventListener('change', notice);
  field.blur();
  field.removeEventListener('change', notice);
  field.focus({ preventScroll: true });
  return typed;
}

/** Sends the keys and the Edit menu to `obey`, wherever the focus is, while the calling component lives. */
export function onUndoCommand(obey: (command: UndoCommand) => void): void {
  useEventListener(document, 'keydown', (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || isOutside()) return;
    // On a Cyrillic or Greek keyboard, the key in the same place.
    const letter = /^[ -~]$/.test(event.key) ? event.key.toUpperCase() : event.code.replace('Key', '');
    if (letter !== 'Z' && letter !== 'Y') return;
    event.preventDefault();
    obey(letter === 'Y' || event.shiftKey ? 'redo' : 'undo');
  });

  // The browser has one history for all of a page's fields, and would undo in one that was left long ago.
  useEventListener(document, 'beforeinput', (event) => {
    const command = NATIVE.get(event.inputType);
    if (!command || (isOutside() && (event.target as Element).matches(OUTSIDE))) return;
    event.preventDefault();
    if (!bridge && !isOutside()) obey(command);
  });
  if (bridge) onScopeDispose(bridge.onUndo((command) => isOutside() || obey(command)));
}
