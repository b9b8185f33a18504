// What is said when there is no app to say it: it could not start, or has panicked.

import { languageFor } from '../../board/js/host.ts';

type Trouble = 'cannotStart' | 'panicked';

/** The build fills this in, from each language's `bare.json`. */
declare const BARE_WORDS: Record<string, Record<Trouble | 'reload', string>>;

/** Takes the place of the whole page. */
export function say(trouble: Trouble): void {
  const words = BARE_WORDS[languageFor(trouble === 'panicked' ? document.documentElement.lang : navigator.language)];
  const make = (tag: string, fields: object): HTMLElement => Object.assign(document.createElement(tag), fields);
  const page = make('main', { className: 'page' });
  page.append(
    make('p', { role: 'alert', textContent: words?.[trouble] }),
    make('button', { className: 'primary', textContent: words?.reload, onclick: () => location.reload() }),
  );
  // The app's listeners stay on the body that it drew in.
  document.body = document.createElement('body');
  document.body.append(page);
}

/** A panic leaves the app in no state to go on. Each move has been saved as it was made, so a reload loses none. */
export function listenForPanics(): void {
  const check = (error: unknown): void => {
    if (!(error instanceof WebAssembly.RuntimeError)) return;
    say('panicked');
    addEventListener('hashchange', () => location.reload());
  };
  addEventListener('error', ({ error }) => check(error));
  addEventListener('unhandledrejection', ({ reason }) => check(reason));
}
