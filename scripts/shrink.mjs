// Makes the app and the element's first download compress better, without changing what they do.

import binaryen from 'binaryen';
import { transform } from 'esbuild';
import { alikeTogether } from './function-order.mjs';

// Without these, writing a module undoes some of what wasm-opt has saved. The package's types lack the last two.
for (const setting of ['setOptimizeLevel', 'setShrinkLevel', 'setGenerateStackIR', 'setOptimizeStackIR']) {
  Reflect.get(binaryen, setting)(2);
}

/**
 * wasm-bindgen ends the name of each import in a hash, which does not compress, and writes it in both the module and its
 * script. The minifier gives them short names. That and the order of the functions each save the element 4 kB.
 * @param {string} script
 * @param {Uint8Array<ArrayBuffer>} wasm It must still list the features that it uses.
 * @returns {Promise<{ script: string, wasm: Uint8Array }>}
 */
export async function shrunk(script, wasm) {
  const { code, mangleCache } = await transform(script, { mangleProps: /^__wb.*_[0-9a-f]{16}$/, mangleCache: {} });
  const module = binaryen.readBinary(wasm);
  const imports = WebAssembly.Module.imports(await WebAssembly.compile(wasm));
  for (const index of imports.keys()) {
    const { name, module: from, base, params, results } = binaryen.getFunctionInfo(module.getFunctionByIndex(index));
    const short = mangleCache[base ?? ''];
    // Adding an import that is there already renames it.
    if (from && short) module.addFunctionImport(name, from, short, params, results);
  }
  const info = (/** @type {number} */ index) =>
    binaryen.getFunctionInfo(module.getFunctionByIndex(imports.length + index));
  // One that is added goes to the end.
  for (const { name, params, results, vars, body } of alikeTogether(wasm).map(info)) {
    module.removeFunction(name);
    module.addFunction(name, params, results, vars, body);
  }
  module.runPasses(['strip-target-features']);
  return { script: code, wasm: module.emitBinary() };
}
