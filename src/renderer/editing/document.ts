import { computed, type ComputedRef, type Ref } from 'vue';
import type { UndoCommand } from '../../shared/api/contract.ts';
import type { Save } from '../../shared/api/documents.ts';
import { name as nameSchema } from '../../shared/api/fields.ts';
import { validated } from '../../shared/validation/validate.ts';
import type { Call } from '../state/last-call.ts';
import { useHistory } from './history.ts';
import { useSaving, type Saving } from './saving.ts';
import { commitTyping, onUndoCommand } from './undo-commands.ts';

/** A document that is being edited. Its name and content have one history, and every step is saved. */
export interface OpenDocument<Content> extends Saving {
  name: ComputedRef<string>;
  content: ComputedRef<Content>;
  canUndo: ComputedRef<boolean>;
  canRedo: ComputedRef<boolean>;
  /** `change` leaves its argument as it is. If it throws, nothing has changed. */
  edit(change: (content: Content) => Content): void;
  rename(name: string): void;
  undo(): void;
  redo(): void;
}

export interface DocumentOptions<Content, Patch, Place> {
  id: string;
  name: string;
  revision: number;
  content: Content;
  diff(before: Content, after: Content): Patch;
  /** The call of the API that stores edits. */
  call(save: Save<Patch>): Call;
  /** Such as a grid's selection. Undo goes back to where the edit was made. */
  place?: Ref<Place>;
}

/** For the `setup` of the screen's component. It takes over Undo and Redo while that lives. */
export function useDocument<Content, Patch, Place>(
  options: DocumentOptions<Content, Patch, Place>,
): OpenDocument<Content> {
  const history = useHistory({ name: options.name, content: options.content }, options.place);
  const { present, record } = history;
  const saving = useSaving(
    present,
    options,
    (before, after) => ({
      name: before.name === after.name ? undefined : after.name,
      patch: before.content === after.content ? undefined : options.diff(before.content, after.content),
    }),
    options.call,
  );

  /** What is being typed is the latest step. Text that its field refuses is given up instead. */
  function obey(command: UndoCommand): void {
    const [before, field] = [present.value, document.activeElement];
    const typed = commitTyping();
    const isRefused = typed ? present.value === before : field?.matches('input[aria-invalid]');
    // On Escape a field shows its value again, which it can't otherwise know to do, as that may end where it began.
    if (typed || isRefused) field!.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape' }));
    if (!isRefused) history[command]();
  }
  onUndoCommand(obey);

  return {
    ...saving,
    name: computed(() => present.value.name),
    content: computed(() => present.value.content),
    canUndo: history.canUndo,
    canRedo: history.canRedo,
    edit: (change) => record({ ...present.value, content: change(present.value.content) }),
    rename: (text) => record({ ...present.value, name: validated(nameSchema, text, 'The name') }),
    undo: () => obey('undo'),
    redo: () => obey('redo'),
  };
}
