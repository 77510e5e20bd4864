/** Files in and out: choosing, dropping, downloading and printing. */

import { button, element } from "./dom";

const MILLISECONDS_TO_START_A_DOWNLOAD = 60_000;

export function download(name: string, content: Blob | string): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), MILLISECONDS_TO_START_A_DOWNLOAD);
}

/** Prints a page that loopwise made, from a frame in which no script can run. */
export async function print(page: Blob): Promise<void> {
  document.querySelector("iframe")?.remove();
  const sandbox = "allow-same-origin allow-modals";
  const frame = element("iframe", {
    sandbox,
    title: "To print",
    tabindex: -1,
    "aria-hidden": "true",
  });
  frame.srcdoc = await page.text();
  frame.addEventListener("load", () => frame.contentWindow?.print());
  document.body.append(frame);
}

/** A button that opens a file. One that is dropped anywhere on the page is opened too. */
export function fileChooser(
  label: string,
  lifetime: AbortSignal,
  open: (file: File) => unknown,
): HTMLElement {
  const input = element("input", { type: "file", hidden: true });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    // The same file may then be chosen again, after it has been edited.
    input.value = "";
    if (file) {
      open(file);
    }
  });
  const onDrop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (file) {
      open(file);
    }
  };
  document.addEventListener("drop", onDrop, { signal: lifetime, capture: true });
  return element(
    "span",
    {},
    button(label, () => input.click()),
    input,
  );
}

/** Otherwise the browser would leave the page, to show a file that was dropped on it. */
export function holdDroppedFiles(): void {
  const hold = (event: DragEvent): void => {
    if (event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
    }
  };
  document.addEventListener("dragover", hold, { capture: true });
  document.addEventListener("drop", hold, { capture: true });
}
