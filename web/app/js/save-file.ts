// Saving a file.

/** Twice the size of the SVG, so that it is sharp on a phone and in print. */
async function toPng(svg: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode();
  const canvas = new OffscreenCanvas(2 * image.width, 2 * image.height);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}

/** A name that ends in .png takes the text for an SVG picture to convert. */
export async function saveFile(text: string | string[], name: string): Promise<void> {
  const file = new Blob([text].flat(), {
    type: /\.(svg|png)$/.test(name) ? 'image/svg+xml' : 'application/octet-stream',
  });
  saveBlob(name.endsWith('.png') ? await toPng(file) : file, name);
}

export function saveBlob(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the address only when the player has answered its question.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
