import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

/** The paths in a tree such as `a::{b, c::d}`. */
function paths(tree) {
  const group = /([\w:]*)\{([^{}]*)\}/;
  while (group.test(tree)) {
    tree = tree.replace(group, (_, stem, items) => items.split(',').map((item) => item && stem + item));
  }
  return tree.split(',').filter(Boolean);
}

/** Each file's module, and the paths from the crate's root that it names, also by way of `super`. Tests are left out. */
function imports(root) {
  const files = readdirSync(root, { recursive: true }).filter(
    (name) => /\.rs$/.test(name) && !/tests|^bin|^lib|^internal/.test(name),
  );
  return files.map((name) => {
    const module = name.replace(/(\/mod)?\.rs$/, '').split('/');
    const [source] = readFileSync(`${root}/${name}`, 'utf8').split(/#\[cfg\(test\)\]\n(?:pub )?mod \w+ \{/);
    const code = source.replace(/\/\/.*/g, '');
    const trees = [...code.matchAll(/\buse ((?:crate|super)::[^;]+);|\b((?:crate|super)(?:::\w+)+)/g)];
    const absolute = (path) => {
      const steps = path.split('::');
      const up = steps.filter((step) => step === 'super').length;
      return up > 0 ? [...module.slice(0, -up), ...steps.slice(up)] : steps.slice(1);
    };
    return {
      name,
      module,
      named: trees.flatMap(([, use, path]) => paths((use ?? path).replace(/\s/g, ''))).map(absolute),
    };
  });
}

/** `layers` is from the top. A name that is no layer is one that the crate's root passes on. */
function faults(root, layers, layerOf = (name) => name) {
  return imports(root).flatMap(({ name, module, named }) => {
    assert.ok(layers.includes(module[0]), `${name} is in no layer`);
    const isAbove = ([first]) => layers.indexOf(layerOf(first)) < layers.indexOf(module[0]);
    return named.filter(isAbove).map((path) => `${name} imports ${path.join('::')}`);
  });
}

test('a layer of the app imports only from those below it', () => {
  const layers = ['shell', 'screens', 'widgets', 'session', 'online', 'storage', 'ui', 'route', 'model', 'platform'];
  assert.deepEqual(faults('web/app/src', layers), []);
});

test('a screen never imports a screen, and the model imports nothing else', () => {
  const strays = imports('web/app/src').flatMap(({ name, module: [layer, own], named }) => {
    const isStray = ([first, second]) =>
      layer === 'model' ? first !== 'model' : layer === 'screens' && first === 'screens' && second !== own;
    return named.filter(isStray).map((path) => `${name} imports ${path.join('::')}`);
  });
  assert.deepEqual(strays, []);
});

test('a layer of the engine imports only from those below it', () => {
  const layers = ['ringo', 'coach', 'review', 'search', 'eval', 'openings', 'notation', 'record', 'rules'];
  const exports = [...readFileSync('engine/src/lib.rs', 'utf8').matchAll(/^pub use ([^;]+);/gm)];
  const homes = exports.flatMap(([, tree]) => paths(tree.replace(/\s/g, ''))).map((path) => path.split('::'));
  const layerOf = (name) => homes.find((path) => path.at(-1) === name)?.[0] ?? name;
  assert.deepEqual(faults('engine/src', layers, layerOf), []);
});
