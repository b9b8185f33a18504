// A user's project outside the checkout, with the packed package installed.

import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

/** By name, the files of one section of docs/recipes.md. */
export function recipe(title) {
  const section = readFileSync('docs/recipes.md', 'utf8').split(`\n## ${title}\n`)[1].split('\n## ')[0];
  return Object.fromEntries([...section.matchAll(/^`(\S+)`\n\n```\w+\n(.*?)^```/gms)].map(([, ...file]) => file));
}

export class Consumer {
  folder = mkdtempSync(join(tmpdir(), 'reversi-consumer-'));

  constructor() {
    this.write({ 'package.json': '{ "type": "module" }' });
  }

  write(files) {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(this.folder, name)), { recursive: true });
      writeFileSync(join(this.folder, name), text);
    }
  }

  /** Its output. A failure throws with that in its message. */
  run(program, ...given) {
    try {
      return execFileSync(program, given, { cwd: this.folder, encoding: 'utf8', stdio: 'pipe' }).trim();
    } catch (error) {
      throw new Error(`${error.message}\n${error.stdout}`);
    }
  }

  /** Runs one of this project's tools. */
  tool(name, ...given) {
    return this.run(resolve('node_modules/.bin', name), ...given);
  }

  /** Gives the paths of the tarball's files. */
  install() {
    const [{ filename, files }] = JSON.parse(this.run('npm', 'pack', '--json', '--ignore-scripts', resolve('.')));
    this.run('npm', 'install', '--offline', `./${filename}`);
    return files.map(({ path }) => path);
  }

  /** Lends it some of this project's own packages, in place of a download. */
  borrow(...names) {
    for (const name of names) {
      mkdirSync(dirname(join(this.folder, 'node_modules', name)), { recursive: true });
      symlinkSync(resolve('node_modules', name), join(this.folder, 'node_modules', name));
    }
  }

  remove() {
    rmSync(this.folder, { recursive: true });
  }
}
