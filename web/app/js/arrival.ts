// Takes a game that is dropped or pasted on any screen to the import screen. The library keeps the files dropped on it.

/** A longer text would freeze the field that showed it. */
const LONGEST_SHOWN = 100_000;

/** Files to open, and their text if it was pasted and can be shown. */
interface Arrival {
  files: File[];
  text: string;
  /** Whether the file was made here of some text. */
  isPasted?: boolean;
  hasFolder?: boolean;
}

let waiting: Arrival | undefined;
/** A link or some text that is dragged within the page is not a game being brought. */
let isOwnDrag = false;

/** What has arrived since the last call. The event `reversi-arrival` says when to ask. */
export function takeArrival(): Arrival | undefined {
  const arrival = waiting;
  waiting = undefined;
  return arrival;
}

function receive(event: Event, data: DataTransfer | null): void {
  const [files, text] = [[...(data?.files ?? [])], data?.getData('text/plain') ?? ''];
  const [fits, isInField] = [text.length <= LONGEST_SHOWN, (event.target as Element).matches?.(':read-write')];
  // Text that fits a field is left to the field that it was meant for.
  if (text.trim() ? isInField && fits : files.length === 0) return;
  event.preventDefault();
  // A spreadsheet's cells come as text and as a picture.
  const isText = files.every(({ type }) => type.startsWith('image/')) && text.trim();
  const hasFolder = [...(data?.items ?? [])].some((item) => item.webkitGetAsEntry()?.isDirectory);
  waiting = isText
    ? { files: [new File([text], 'text')], text: fits ? text : '', isPasted: true }
    : { files, text: '', hasFolder };
  document.querySelector<HTMLDialogElement>('dialog[open]')?.close();
  if (isText || location.hash !== '#/library') location.hash = '/import';
  dispatchEvent(new Event('reversi-arrival'));
}

export function listenForArrivals(): void {
  for (const name of ['dragstart', 'dragend']) {
    addEventListener(name, () => {
      isOwnDrag = name === 'dragstart';
    });
  }
  addEventListener('dragover', (event) => isOwnDrag || event.preventDefault());
  addEventListener('drop', (event) => isOwnDrag || receive(event, event.dataTransfer));
  addEventListener('paste', (event) => receive(event, event.clipboardData));
}
