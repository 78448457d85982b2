import { shallowRef } from 'vue';
import { showError } from '../state/notices.ts';

/**
 * A function that a worker works out, for use while a figure is drawn. It gives undefined at first. Any answer makes
 * the figure be drawn again, and so ask the question that it has by then. Only the latest answer is kept.
 */
export function answeredBy<Question, Answer>(
  worker: Worker,
): (key: unknown, question: Question) => Answer | undefined {
  const latest = shallowRef<{ key: unknown; answer: Answer }>();
  let asked: { key: unknown } | undefined;
  worker.onmessage = ({ data }) => {
    latest.value = { key: asked!.key, answer: data };
    asked = undefined;
  };
  worker.onerror = ({ message }) => showError(message);
  return (key, question) => {
    if (latest.value && latest.value.key === key) return latest.value.answer;
    if (!asked) worker.postMessage(question);
    asked ??= { key };
    return undefined;
  };
}
