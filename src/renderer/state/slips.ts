// Slips of the hand that must never start, make or delete anything.
const CONTROLS = 'button, a[href], summary, label, input:is([type=checkbox], [type=radio])';
/** A button that is meant to be pressed quickly again, such as Undo, has `data-repeats`. */
const REPEATING = '[data-repeats], input';

function controlOf({ target }: Event): Element | null {
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  const named = control instanceof HTMLLabelElement ? control.control : control;
  return named?.matches(CONTROLS) ? named : null;
}

/** The second click of a double click presses nothing: what is under the pointer by then was not aimed at. */
function ignoreSecondClicks(): void {
  let aimedAt: Element | null = null;
  function guard(event: MouseEvent): void {
    const control = controlOf(event);
    if (event.type === 'mousedown' && event.detail === 1) aimedAt = control;
    if (event.detail < 2 || !control || (control === aimedAt && control.matches(REPEATING))) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener('mousedown', guard, { capture: true });
  addEventListener('click', guard, { capture: true });
}

/** Enter submits no form from a search box or a tick box. Held down, it acts only once. */
function ignoreStrayEnter(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || !(event.target instanceof Element)) return;
  const stray = event.repeat
    ? 'input, select, button:not([data-repeats])'
    : 'input:is([type=search], [type=checkbox])';
  if (event.target.matches(stray)) event.preventDefault();
}

/** A dialog may be written inside a form, whose button its own fields would then press. */
function keepSubmitsOutOfDialogs(event: SubmitEvent): void {
  if (!(event.target as HTMLFormElement).querySelector('dialog[open]')) return;
  event.preventDefault();
  event.stopPropagation();
}

export function guardAgainstSlips(): void {
  ignoreSecondClicks();
  addEventListener('keydown', ignoreStrayEnter, { capture: true });
  addEventListener('submit', keepSubmitsOutOfDialogs, { capture: true });
}
