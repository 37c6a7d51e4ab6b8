// Reads a picture's pixels. A worker could do so only from Safari 16.4.

import { element } from "../../elements.js";

const LONGEST_SIDE = 2400;

function painted(bitmap, { width, height }) {
  const context = element("canvas", { width, height }).getContext("2d", { willReadFrequently: true });
  // A JPEG has no transparency, and a map's clear parts are its paper.
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context;
}

/** A picture upright, and small enough to keep and to upload. Null if it is not one. */
export async function prepare(file) {
  const bitmap = await createImageBitmap(file).catch(() => null);
  if (!bitmap) return null;
  const scale = Math.min(LONGEST_SIDE / Math.max(bitmap.width, bitmap.height), 1);
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale - 0.01));
  const { canvas } = painted(bitmap, { width, height });
  return { picture: await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.93)), width, height };
}

export async function pixelsOf(picture, size) {
  return painted(await createImageBitmap(picture), size).getImageData(0, 0, size.width, size.height).data;
}
