// Scales a player's photo down to what can be stored and sent.

const SIZE = 96;

/** The middle square of a picture, as the `data:` address of a JPEG. Rejects if the file is no picture. */
export async function scalePhoto(file: Blob): Promise<string> {
  const picture = await createImageBitmap(file);
  const side = Math.min(picture.width, picture.height);
  const canvas = Object.assign(document.createElement('canvas'), { width: SIZE, height: SIZE });
  const pen = Object.assign(canvas.getContext('2d') as CanvasRenderingContext2D, {
    fillStyle: 'white',
    imageSmoothingQuality: 'high',
  });
  pen.fillRect(0, 0, SIZE, SIZE);
  pen.drawImage(picture, (picture.width - side) / 2, (picture.height - side) / 2, side, side, 0, 0, SIZE, SIZE);
  return canvas.toDataURL('image/jpeg', 0.75);
}
