import type { Figure } from "../blocks.js";
import { figureImage } from "./image.js";

const PNG_SCALE = 2;

interface PageImage {
  svg: Blob;
  width: number;
  height: number;
}

/** A figure's image in the page's own light palette, whichever the reader sees. */
export async function pageImage(figure: Figure, bare = false): Promise<PageImage> {
  const probe = document.body.appendChild(Object.assign(document.createElement("span"), { className: "light" }));
  try {
    const colourOf = (name: string): string => {
      probe.style.color = `var(${name})`;
      return getComputedStyle(probe).color;
    };
    const { svg, ...size } = await figureImage(figure, { document, colourOf }, bare);
    return { svg: new Blob([svg], { type: "image/svg+xml" }), ...size };
  } finally {
    probe.remove();
  }
}

export async function toPng({ svg, width, height }: PageImage): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode();
  const canvas = new OffscreenCanvas(width * PNG_SCALE, height * PNG_SCALE);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob({ type: "image/png" });
}
