// The element's larger build, which is fetched only for a board that needs it.

import instantiate, { Embedded } from '#embed-whole';
import { fetchFile } from '../../bindings/js/fetch.ts';

// The build fills these in.
declare const WHOLE_WASM: string;
declare const WHOLE_STYLES: string;

export const styles: string = WHOLE_STYLES;

export async function load(): Promise<typeof Embedded> {
  await instantiate({ module_or_path: fetchFile(new URL(WHOLE_WASM, import.meta.url)) });
  return Embedded;
}
