// Starts the app, and after it the engine and the service worker.

import instantiate, { start } from '#app';
import { client, host, languageFor } from '../../board/js/host.ts';
import { loadConfig, savePicture, site } from './sharing.ts';

// The build fills these in.
declare const APP_WASM: string;
declare const OFFLINE: boolean;

/** Said when there is no app to choose a language. */
const CANNOT_START: Record<string, string> = {
  en: 'Reversi could not start. Check your connection and reload. If that does not help, update your browser.',
  uk: 'Не вдалося запустити Реверсі. Перевірте з’єднання й перезавантажте сторінку. Якщо це не допоможе, оновіть браузер.',
  ru: 'Не удалось запустить Реверси. Проверьте соединение и перезагрузите страницу. Если это не поможет, обновите браузер.',
};

async function keepOffline(): Promise<void> {
  const { serviceWorker } = navigator;
  let controlled = serviceWorker.controller !== null;
  serviceWorker.addEventListener('controllerchange', () => {
    if (controlled) dispatchEvent(new Event('reversi-update'));
    controlled = true;
  });
  await (await serviceWorker.register('sw.js')).update();
}

try {
  loadConfig().catch((error: unknown) => console.warn('config.json is not used:', error));
  await instantiate({ module_or_path: new URL(APP_WASM, import.meta.url) });
  await start({ ...host, site, savePicture });
  // Neither is needed to play. The engine is asked again when it is wanted, and says then if it cannot start.
  client.ask({ kind: 'wake' }).catch(() => undefined);
  if (OFFLINE) keepOffline().catch(() => undefined);
} catch (error) {
  const message = document.createElement('p');
  message.className = 'page';
  message.textContent = CANNOT_START[languageFor(navigator.language)] ?? '';
  document.body.replaceChildren(message);
  throw error;
}
