// The second tap of a double tap presses nothing: neither the same control again, nor one that the first has brought.

/** The longest pause between the two taps of a double tap, as desktop systems have it. */
const MILLISECONDS = 500;
/** How many pixels from the first tap the second may land. */
const SLIP = 16;
const CONTROL = 'button, a, label, summary, [role=gridcell], dialog';
/** Those that step, undo or turn take taps as fast as they come. */
const ONCE = 'button:not([data-repeats], .stepper *), a, summary, label.button, label:has([role=switch])';

/** A page reuses its elements, so one with other words on it is another control. */
const wording = (control: Element): string | null =>
  control.localName === 'dialog' ? '' : (control.getAttribute('aria-label') ?? control.textContent);

const letTapsPass = (control: Element | null): unknown =>
  control?.animate({ pointerEvents: ['none', 'none'] }, MILLISECONDS);

function controlsAround({ clientX: x, clientY: y }: MouseEvent): Element[] {
  return [-SLIP, 0, SLIP]
    .flatMap((across) => [-SLIP, 0, SLIP].map((down) => document.elementFromPoint(x + across, y + down)))
    .flatMap((element) => element?.closest(CONTROL) ?? []);
}

/** Until a second tap is no longer a double tap, whatever comes under the finger lets taps pass for a moment. */
function watch(tap: MouseEvent): void {
  const known = new Map(controlsAround(tap).map((control) => [control, wording(control)]));
  const check = (): void => {
    for (const control of controlsAround(tap)) {
      if (known.get(control) === wording(control)) continue;
      known.set(control, wording(control));
      letTapsPass(control);
    }
  };
  const observer = new MutationObserver(check);
  addEventListener('scroll', check, { capture: true });
  observer.observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: ['open'] });
  // Unlike a timer, an animation does not end while the page is too busy to draw what the tap has brought.
  document.documentElement.animate(null, MILLISECONDS).onfinish = () => {
    observer.disconnect();
    removeEventListener('scroll', check, { capture: true });
  };
}

export function guardAgainstDoubleTaps(): void {
  addEventListener(
    'click',
    (tap) => {
      // A tap on the board brings nothing under the finger, and must show at once. A key makes a click with no count.
      const isOnBoard = (tap.target as Element).closest('[role=grid]');
      if (isOnBoard && tap.detail === 2) tap.stopPropagation();
      else if (!isOnBoard && tap.detail > 0) watch(tap);
    },
    { capture: true },
  );
  addEventListener('click', (tap) => tap.detail > 0 && letTapsPass((tap.target as Element).closest(ONCE)));
}
