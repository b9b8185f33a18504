// What is said when there is no app to say it: it could not start, or has panicked.

import { languageFor } from '../../board/js/host.ts';

type Trouble = 'cannotStart' | 'panicked';

const WORDS: Record<string, Record<Trouble | 'reload', string>> = {
  en: {
    cannotStart:
      'Reversi could not start. Check your connection and reload. If that does not help, update your browser.',
    panicked: 'Something went wrong in Reversi. Your saved games are safe: reload to go on.',
    reload: 'Reload',
  },
  uk: {
    cannotStart:
      'Не вдалося запустити Реверсі. Перевірте з’єднання й перезавантажте сторінку. Якщо це не допоможе, оновіть браузер.',
    panicked: 'У Реверсі стався збій. Збережені партії цілі: перезавантажте сторінку, щоб продовжити.',
    reload: 'Перезавантажити',
  },
  ru: {
    cannotStart:
      'Не удалось запустить Реверси. Проверьте соединение и перезагрузите страницу. Если это не поможет, обновите браузер.',
    panicked: 'В Реверси произошёл сбой. Сохранённые партии целы: перезагрузите страницу, чтобы продолжить.',
    reload: 'Перезагрузить',
  },
};

/** Takes the place of the whole page. */
export function say(trouble: Trouble): void {
  const words = WORDS[languageFor(trouble === 'panicked' ? document.documentElement.lang : navigator.language)];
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
