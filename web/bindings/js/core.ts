// Loads the WebAssembly module and the weights, for the blocking engine and the worker alike.

import instantiate, { Engine } from '#bindings';
import { failure, messageOf } from './errors.ts';
import { fetchFile } from './fetch.ts';

// The build fills these in. A literal name inside `new URL` is what lets a user's bundler find the file.
declare const ENGINE_WASM: string;
declare const ENGINE_WEIGHTS: string;

async function read(url: URL): Promise<BufferSource> {
  if (url.protocol === 'file:') return globalThis.process.getBuiltinModule('node:fs/promises').readFile(url);
  return (await fetchFile(url)).arrayBuffer();
}

function notLoaded(error: unknown): never {
  throw failure('load-failed', messageOf(error));
}

let loading: Promise<void> | undefined;
let loaded = false;

/** Loads the module once. After a failure, the next call tries again. */
export function loadModule(): Promise<void> {
  loading ??= instantiate({ module_or_path: read(new URL(ENGINE_WASM, import.meta.url)) }).then(
    () => {
      loaded = true;
    },
    (error: unknown) => {
      loading = undefined;
      notLoaded(error);
    },
  );
  return loading;
}

export function requireInit(): void {
  if (!loaded) throw failure('not-loaded', 'the engine is not loaded yet: first `await init()`');
}

export async function loadEngine(): Promise<Engine> {
  const [weights] = await Promise.all([read(new URL(ENGINE_WEIGHTS, import.meta.url)).catch(notLoaded), loadModule()]);
  return new Engine(new Uint8Array(weights as ArrayBuffer));
}
