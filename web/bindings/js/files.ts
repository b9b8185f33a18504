// The worker's part in importing: reads files, and keeps the last one open.

import { Collection } from '#bindings';
import { loadModule } from './core.ts';
import type { FileJob } from './protocol.ts';

/** A worker's way to decode a file. It heeds a byte-order mark, as `Blob.text` does not. */
declare class FileReaderSync {
  readAsText(file: Blob, encoding?: string): string;
}

const LARGEST = 32 << 20;

let collection: Collection | undefined;

const bytes = async (file: Blob): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());
const named = (files: File[], extension: string): File[] =>
  files.filter((file) => file.name.toLowerCase().endsWith(extension));

/** Gives the fields of a fault, or whether letters were lost in decoding. */
async function open(files: File[]): Promise<{ fault: string[] } | { lossy: boolean }> {
  const [players, events] = [named(files, '.jou'), named(files, '.trn')];
  const [file, another] = files.filter((file) => !players.includes(file) && !events.includes(file));
  if (!file || another) return { fault: [file ? 'several-files' : 'only-names'] };
  if (files.some(({ size }) => size > LARGEST)) return { fault: ['too-long'] };

  const reader = new FileReaderSync();
  const names = ([list]: File[]): string => (list ? reader.readAsText(list, 'windows-1252') : '');
  const text = Collection.isWthor(await bytes(file.slice(0, 16))) ? undefined : reader.readAsText(file);
  collection?.free();
  collection = undefined;
  try {
    collection =
      text === undefined
        ? Collection.ofWthor(await bytes(file), names(players), names(events))
        : Collection.ofText(text);
  } catch (fault) {
    if (Array.isArray(fault)) return { fault };
    throw fault;
  }
  return { lossy: text?.includes('\ufffd') ?? false };
}

export async function runFileJob(job: FileJob): Promise<unknown> {
  await loadModule();
  if (job.action === 'open') return open(job.files);
  if (job.action === 'list') return collection?.list(job.query, job.onlyBad, job.count) ?? null;
  return collection?.take(job.index, job.blackMoves) ?? null;
}
