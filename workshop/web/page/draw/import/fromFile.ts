// The browser decodes a picture's file.
import { MOST_FRAMES, Refusal, type Source } from "./source";

export const MOST_MB = 20;
const MOST_MEGAPIXELS = 65; // A phone's largest photos.
const WORKING_SIDE = 640; // Five pixels for each of the screen's.

export async function fromFile(file: Blob): Promise<Source> {
  if (file.size > MOST_MB * 1e6) throw new Refusal("manyBytes", MOST_MB);
  try {
    const pixels = await pixelsIn(file);
    if (pixels > MOST_MEGAPIXELS * 1e6) throw new Refusal("manyPixels", MOST_MEGAPIXELS);
    const mostFrames = Math.min(MOST_FRAMES, Math.floor((MOST_MEGAPIXELS * 1e6) / pixels));
    return (await animation(file, mostFrames)) ?? (await still(file));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("unreadable");
  }
}

/** An image tells its size before it is decoded: a small file may unpack to gigabytes. */
function pixelsIn(file: Blob): Promise<number> {
  return new Promise((resolve, reject) => {
    const [reader, image] = [new FileReader(), new Image()];
    reader.onerror = image.onerror = reject;
    reader.onload = () => (image.src = reader.result as string); // The page allows no blob: image.
    image.onload = () => resolve(image.naturalWidth * image.naturalHeight);
    reader.readAsDataURL(file);
  });
}

async function still(file: Blob): Promise<Source> {
  const bitmap = await createImageBitmap(file);
  return { frames: [shrunk(bitmap, bitmap.width, bitmap.height)], fromText: false };
}

/** A browser without ImageDecoder gives only the first frame, as a still. */
async function animation(file: Blob, mostFrames: number): Promise<Source | undefined> {
  if (!window.ImageDecoder || (await file.slice(0, 3).text()) !== "GIF") return;
  const decoder = new ImageDecoder({ data: await file.arrayBuffer(), type: "image/gif" });
  try {
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const { frameCount } = decoder.tracks.selectedTrack!;
    const frames = [];
    for (let frameIndex = 0; frameIndex < Math.min(frameCount, mostFrames); frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      frames.push(shrunk(image, image.displayWidth, image.displayHeight));
    }
    const framesInAll = frameCount > mostFrames ? frameCount : undefined;
    return { frames, fromText: false, framesInAll };
  } finally {
    decoder.close();
  }
}

/** It closes the image. */
function shrunk(image: ImageBitmap | VideoFrame, width: number, height: number): ImageData {
  const scale = Math.min(WORKING_SIDE / Math.max(width, height), 1);
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(Math.round(width * scale), 1);
  canvas.height = Math.max(Math.round(height * scale), 1);
  const context = canvas.getContext("2d", { willReadFrequently: true })!;
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  image.close();
  return context.getImageData(0, 0, canvas.width, canvas.height);
}
