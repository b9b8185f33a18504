// The app with every screen, which a first visit fetches only when it leaves the main one.

import instantiate, { type Running, start } from '#app-whole';
import { Client } from '../../bindings/js/client.ts';
import { fetchFile } from '../../bindings/js/fetch.ts';
import { spawnWorker } from '../../bindings/js/spawn.ts';
import { languageLoader } from '../../board/js/words.ts';
import { BackupReader, BackupWriter } from './backup-file.ts';
import { letEnterWaitForTyping } from './enter.ts';
import { allowNotifications, canNotify, notify } from './notify.ts';
import { scalePhoto } from './photo.ts';
import { saveFile } from './save-file.ts';
import { canSpeak, speak } from './speech.ts';

// The build fills these in.
declare const WHOLE_WASM: string;
declare const DATA_FILES: Record<string, string>;
declare const WHOLE_STYLES: string;
declare const LANGUAGE_URLS: Record<string, URL>;

// A key that chooses or cancels a word of an input method is that method's, and no screen may act on it.
addEventListener('keydown', (key) => key.isComposing && key.stopImmediatePropagation(), { capture: true });
letEnterWaitForTyping();

const own = {
  allowNotifications,
  canNotify,
  notify,
  canSpeak,
  speak,
  saveFile,
  scalePhoto,
  loadData: async (name: string): Promise<string> =>
    (await fetchFile(new URL(DATA_FILES[name] as string, import.meta.url))).text(),
  /** In this script, the build names the library's worker as the one to start. */
  newLibraryWorker: (): Client => new Client(spawnWorker),
  loadLanguage: languageLoader(LANGUAGE_URLS),
  writeBackup: (): BackupWriter => new BackupWriter(),
  readBackup: (file: Blob, longest: number): BackupReader => new BackupReader(file, longest),
};

/**
 * Gives what starts it. `left` is what the first build has handed over. If that is running in a `language`, the words
 * are fetched now, so that nothing is left to fail once it has stopped.
 */
export async function load(language?: string): Promise<(host: object, left?: Uint8Array) => Promise<Running>> {
  await Promise.all([
    instantiate({ module_or_path: fetchFile(new URL(WHOLE_WASM, import.meta.url)) }),
    language && own.loadLanguage(language).catch(() => own.loadLanguage('en')),
  ]);
  return (host, left) => {
    const styles = new CSSStyleSheet();
    styles.replaceSync(WHOLE_STYLES);
    document.adoptedStyleSheets = [styles];
    return start({ ...host, ...own }, left);
  };
}
