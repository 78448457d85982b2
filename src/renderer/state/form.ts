import { inject, onUnmounted, provide, type InjectionKey, type Ref } from 'vue';
import { failureOf, InputError } from '../../shared/errors.ts';
import { useBusy } from './busy.ts';

export interface Field {
  /** Where its value goes in the form's request: `seed`, `changes.rate`. */
  path(): string | undefined;
  /** Whether it holds text that it has refused itself. */
  isWrong(): boolean;
  /** Shows what the application said of its value. */
  refuse(sentence: string | undefined): void;
  focus(): void;
}

const FIELDS: InjectionKey<Set<Field>> = Symbol('fields');

export function joinForm(field: Field): void {
  const fields = inject(FIELDS, undefined);
  fields?.add(field);
  onUnmounted(() => fields?.delete(field));
}

/**
 * Makes a form of the fields below this component. `submit` does nothing while one of them is wrong. If the
 * action's request is refused, each sentence goes beside its field, and whatever has no field is thrown on.
 */
export function useForm(): { busy: Ref<boolean>; submit(action: () => Promise<unknown>): Promise<void> } {
  const fields = new Set<Field>();
  provide(FIELDS, fields);
  const { busy, during } = useBusy();

  function place(error: unknown): void {
    const sentences = Object.entries(failureOf(error).remedy?.fields ?? {});
    if (sentences.length === 0) throw error;
    const homeless = new Set<string>();
    for (const [path, sentence] of sentences.toReversed()) {
      const field = [...fields].find((one) => `${path}.`.startsWith(`${one.path()}.`));
      field?.refuse(sentence);
      field?.focus();
      if (!field) homeless.add(sentence);
    }
    if (homeless.size > 0) throw new InputError([...homeless].reverse().join(' '));
  }

  return {
    busy,
    async submit(action) {
      const wrong = [...fields].find((field) => field.isWrong());
      if (wrong) return wrong.focus();
      for (const field of fields) field.refuse(undefined);
      await during(action).catch(place);
    },
  };
}
