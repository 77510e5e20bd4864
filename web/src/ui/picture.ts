/** An SVG is shown as an image, in which nothing can run or load. */

import { box, button, element } from "./dom";
import { download } from "./files";

/** A chart that would have to shrink further than this is scrolled instead. */
const LEAST_SCALE = 0.6;

export function sizeOf(svg: string): { width: number; height: number } {
  const [, width, height] = /viewBox="0 0 ([\d.]+) ([\d.]+)"/.exec(svg) ?? [];
  return { width: Number(width), height: Number(height) };
}

export function addressOf(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export function image(svg: string, alt: string): HTMLImageElement {
  return element("img", { class: "paper", src: addressOf(svg), alt, ...sizeOf(svg) });
}

/** A picture at a size that can be read, with a button that downloads it. */
export function chart(svg: string, alt: string, fileName: string): HTMLElement {
  const picture = image(svg, alt);
  picture.style.minWidth = `${LEAST_SCALE * sizeOf(svg).width}px`;
  return box(
    "chart",
    element("div", { class: "scroll", tabindex: 0 }, picture),
    button("Download picture", () => download(fileName, svg), "quiet"),
  );
}
