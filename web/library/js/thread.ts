// The worker for files and collections: runs the jobs it is sent, one at a time. It is stopped by being ended.

import instantiate, { runJob } from '#library-worker';
import { messageOf } from '../../bindings/js/errors.ts';
import { fetchFile } from '../../bindings/js/fetch.ts';
import type { Answer } from '../../bindings/js/protocol.ts';

/** The build fills this in. */
declare const LIBRARY_WASM: string;

/** The bytes are packed by `web/protocol`. */
interface Job {
  kind: 'file' | 'library';
  bytes: Uint8Array;
  files: File[];
}

const answer = (message: Answer): void => postMessage(message);
let loading: Promise<unknown> | undefined;
let last = Promise.resolve();

async function serve(id: number, { kind, bytes, files }: Job): Promise<void> {
  try {
    loading ??= instantiate({ module_or_path: fetchFile(new URL(LIBRARY_WASM, import.meta.url)) });
    await loading;
    answer({ id, result: await runJob(kind, bytes, files, (progress: unknown) => answer({ id, progress })) });
  } catch (error) {
    answer({ id, error: messageOf(error), code: 'load-failed', fatal: true });
  }
}

addEventListener('message', ({ data: { id, job } }: MessageEvent<{ id: number; job?: Job }>) => {
  if (job) last = last.then(() => serve(id, job));
});

// No request has this number. It tells the page that the script has come.
answer({ id: 0, result: null });
