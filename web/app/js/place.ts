// Each entry of the browser's history keeps the player's place in it, for Back, Forward and a reload.

interface Place {
  /** What the screen has said of itself. */
  screen?: Uint8Array;
  scroll?: number;
  /** The id of the first element in view, and how far down the window it was. Rows above it may load at another height. */
  anchor?: [id: string, top: number];
  /** Which of the page's `details` are open. */
  folds?: boolean[];
  /** What has been typed in a form and not sent, by the field's name. Passwords are not kept. */
  typed?: Record<string, string>;
}

/** Scrolling is noted once it has rested so long, since Safari limits how often an entry may change. */
const REST_MILLISECONDS = 150;
/** A screen that loads its content has so long to grow to the place. */
const GROW_MILLISECONDS = 3000;
const FIELD = 'main form :is([type=text], textarea)[name]';

const place = (): Place => history.state ?? {};
const folds = (): HTMLDetailsElement[] => [...document.querySelectorAll<HTMLDetailsElement>('main details')];
const fields = (): HTMLInputElement[] => [...document.querySelectorAll<HTMLInputElement>(FIELD)];

function note(part: Place): void {
  try {
    history.replaceState({ ...place(), ...part }, '');
  } catch {
    // Safari's limit. The screen is right regardless.
  }
}

export const recall = (): Uint8Array | undefined => place().screen;
export const remember = (screen: Uint8Array): void => note({ screen });

/** While a screen is arriving, the page's scrolling and folds are not the player's doing. */
let isArriving = true;
let stopReturning: (() => void) | undefined;

function settle(): void {
  stopReturning?.();
  isArriving = false;
}

function noteScroll(): void {
  if (isArriving || scrollY === (place().scroll ?? 0)) return;
  const first = [...document.querySelectorAll('main li [id]')].find((part) => part.getBoundingClientRect().top >= 0);
  note({ scroll: scrollY, anchor: first && [first.id, first.getBoundingClientRect().top] });
}

/** Is called once a screen has been drawn. */
export function returnToPlace(): void {
  settle();
  const { scroll = 0, anchor: [id, top] = ['', 0], folds: open = [], typed } = place();
  if (scroll === 0 && !open.includes(true) && !typed) {
    scrollTo(0, 0);
    return;
  }
  const observer = new ResizeObserver(() => {
    for (const [index, fold] of folds().entries()) fold.open ||= open[index] === true;
    for (const field of fields().filter(({ name, value }) => (typed?.[name] ?? value) !== value)) {
      field.value = typed?.[field.name] ?? '';
      field.dispatchEvent(new InputEvent('input', { bubbles: true }));
    }
    const anchor = scroll > 0 && document.getElementById(id);
    scrollTo(0, anchor ? scrollY + anchor.getBoundingClientRect().top - top : scroll);
  });
  observer.observe(document.body);
  const timer = setTimeout(settle, GROW_MILLISECONDS);
  isArriving = true;
  stopReturning = () => {
    observer.disconnect();
    clearTimeout(timer);
  };
}

export function keepPlaces(): void {
  history.scrollRestoration = 'manual';
  let timer: ReturnType<typeof setTimeout>;
  addEventListener('scroll', () => {
    clearTimeout(timer);
    timer = setTimeout(noteScroll, REST_MILLISECONDS);
  });
  addEventListener('click', (tap) => (tap.target as Element).closest('a, button') && noteScroll(), true);
  addEventListener('toggle', () => isArriving || note({ folds: folds().map(({ open }) => open) }), true);
  addEventListener('input', ({ target, isTrusted }) => {
    const field = target as HTMLInputElement;
    if (!isTrusted || !field.matches(FIELD)) return;
    settle();
    note({ typed: { ...place().typed, [field.name]: field.value } });
  });
  addEventListener('submit', () => note({ typed: undefined }));
  addEventListener('popstate', () => {
    settle();
    isArriving = true;
  });
  for (const name of ['pointerdown', 'wheel', 'keydown']) addEventListener(name, settle, { passive: true });
}
