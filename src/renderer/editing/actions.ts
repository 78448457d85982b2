import { nextTick } from 'vue';

/** The menu of a document's rows, and that of its columns. */
export const ACTIONS = {
  add: 'Add one after this',
  remove: 'Remove the selected',
  exclude: 'Leave the selected out of runs',
  choose: 'Choose a subset…',
};

/** A menu keeps the keys when it closes, but what is typed next is meant for the row or column that it added. */
export async function focusGrid(): Promise<void> {
  await nextTick();
  document.querySelector<HTMLElement>('[role=grid]')?.focus();
}

/** A row or column as it is offered for a subset. */
export interface Choosable {
  label: string;
  name: string;
  detail: string;
  excluded?: boolean;
}
