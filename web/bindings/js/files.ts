// The worker's part in importing: reads files, and keeps the last one open.

import { Collection } from '#bindings';
import { loadModule } from './core.ts';
import type { FileJob } from './protocol.ts';

/** Some bytes of a text file, and the label of their encoding. */
interface Part {
  start: number;
  end: number;
  label: string;
}

let collection: Collection | undefined;

const named = (files: File[], extension: string): File[] =>
  files.filter((file) => file.name.toLowerCase().endsWith(extension));

// Like `Collection`, these throw the fields of a fault: its kind, a number and a text.

async function read(file: File): Promise<Uint8Array> {
  Collection.requireSize(file.size);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw ['unopened'];
  }
}

function decode(bytes: Uint8Array, label: string): string {
  try {
    return new TextDecoder(label, { fatal: true }).decode(bytes);
  } catch (error) {
    throw [error instanceof RangeError ? 'unknown-encoding' : 'not-encoded', '0', label];
  }
}

async function names([list]: File[]): Promise<string> {
  return list ? decode(await read(list), 'windows-1252') : '';
}

/** Gives whether the text was read in another encoding than Unicode's, which may be the wrong one. */
async function open(files: File[], encoding?: string): Promise<{ isLegacy: boolean }> {
  const [players, events] = [named(files, '.jou'), named(files, '.trn')];
  const [file, another] = files.filter((file) => !players.includes(file) && !events.includes(file));
  if (!file || another) throw [file ? 'several-files' : 'only-names'];

  const bytes = await read(file);
  collection?.free();
  collection = undefined;
  if (Collection.isWthor(bytes.subarray(0, 16))) {
    collection = Collection.ofWthor(bytes, await names(players), await names(events));
    return { isLegacy: false };
  }
  const parts: Part[] = Collection.parts(bytes, encoding);
  collection = Collection.ofText(
    parts.map(({ start, end, label }) => decode(bytes.subarray(start, end), label)).join(''),
  );
  return { isLegacy: parts.some(({ label }) => !/^utf/i.test(label)) };
}

export async function runFileJob(job: FileJob): Promise<unknown> {
  await loadModule();
  if (job.action === 'open')
    return open(job.files, job.encoding).catch((fault) => (Array.isArray(fault) ? { fault } : Promise.reject(fault)));
  if (job.action === 'list') return collection?.list(job.query, job.onlyBad, job.count) ?? null;
  return collection?.take(job.index, job.blackMoves) ?? null;
}
