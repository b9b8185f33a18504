// A tap often brings another button to where the finger is. The second tap of a double tap must not press that one.

/** The longest pause between the two taps of a double tap, as desktop systems have it. */
const MILLISECONDS = 500;
/** How many pixels from the first tap the second may land. */
const SLIP = 16;
const CONTROL = 'button, a, label, summary, [role=gridcell], dialog';

/** A page reuses its elements, so one with other words on it is another control. */
const wording = (control: Element): string | null =>
  control.localName === 'dialog' ? '' : (control.getAttribute('aria-label') ?? control.textContent);

function controlsAround({ clientX: x, clientY: y }: MouseEvent): Element[] {
  return [-SLIP, 0, SLIP]
    .flatMap((across) => [-SLIP, 0, SLIP].map((down) => document.elementFromPoint(x + across, y + down)))
    .flatMap((element) => element?.closest(CONTROL) ?? []);
}

/** Until a second tap is no longer a double tap, whatever comes under the finger lets taps pass for a moment. */
function watch(tap: MouseEvent): void {
  const known = new Map(controlsAround(tap).map((control) => [control, wording(control)]));
  const observer = new MutationObserver(() => {
    for (const control of controlsAround(tap)) {
      if (known.get(control) === wording(control)) continue;
      known.set(control, wording(control));
      control.animate({ pointerEvents: ['none', 'none'] }, MILLISECONDS);
    }
  });
  observer.observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: ['open'] });
  // Unlike a timer, an animation does not end while the page is too busy to draw what the tap has brought.
  document.documentElement.animate(null, MILLISECONDS).onfinish = () => observer.disconnect();
}

export function guardAgainstDoubleTaps(): void {
  addEventListener(
    'click',
    (tap) => {
      // A key makes a click with no place. A tap on the board brings nothing under the finger, and must show at once.
      if (tap.detail > 0 && !(tap.target as Element).closest('[role=grid]')) watch(tap);
    },
    { capture: true },
  );
}
