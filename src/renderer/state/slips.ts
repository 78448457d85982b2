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

/** Enter in a search box submits no form. Nor does an Enter that is held go on to press what it has opened. */
function ignoreStrayEnter(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || !(event.target instanceof Element)) return;
  const stray = event.repeat ? 'input, select, button:not([data-repeats])' : 'input[type=search]';
  if (event.target.matches(stray)) event.preventDefault();
}

export function guardAgainstSlips(): void {
  ignoreSecondClicks();
  addEventListener('keydown', ignoreStrayEnter, { capture: true });
}
