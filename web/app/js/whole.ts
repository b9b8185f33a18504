// The app with every screen, which a first visit fetches only when it leaves the main one.

import instantiate, { start } from '#app-whole';
import { fetchFile } from '../../bindings/js/fetch.ts';
import { BackupReader, BackupWriter } from './backup-file.ts';

/** The build fills this in. */
declare const WHOLE_WASM: string;

export async function load(): Promise<typeof start> {
  await instantiate({ module_or_path: fetchFile(new URL(WHOLE_WASM, import.meta.url)) });
  const own = {
    writeBackup: () => new BackupWriter(),
    readBackup: (file: Blob, longest: number) => new BackupReader(file, longest),
  };
  return (host, unsaved) => start({ ...host, ...own }, unsaved);
}
