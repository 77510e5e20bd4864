/** Shows how one request is going: its progress, a button to cancel it, and then any failure. */

import { type Engine, Refusal, Stopped } from "../engine/engine";
import type { Failure, Request } from "../engine/protocol";
import { box, button, element, fill, sentence, verbatim } from "./dom";
import { download } from "./files";

export function failureBox({ message, command }: Failure): HTMLElement {
  const text = element("p", {}, sentence(message));
  return element("div", { class: "failure", role: "alert" }, text, command && verbatim(command));
}

export class Task {
  readonly element = element("div", { class: "task" });
  /** It is called for each failure that is shown. */
  onFailure: (failure: Failure) => void = () => {};
  /** Whether the last request failed, or was cancelled by the user. */
  hasEndedBadly = false;
  #latest = 0;

  constructor(private readonly engine: Engine) {}

  /** There is no reply if the request fails, is cancelled, or is overtaken by another. */
  async run<Reply>(request: Request, isDownload = false): Promise<Reply | undefined> {
    this.clear();
    const run = this.#latest;
    const onProgress = this.#showProgress();
    try {
      const reply = await this.engine.ask<Reply>(request, { isDownload, onProgress });
      if (run === this.#latest) {
        this.clear();
        return reply;
      }
    } catch (error) {
      if (run !== this.#latest) {
        return undefined;
      } else if (error instanceof Stopped) {
        this.clear();
      } else {
        this.fail(error instanceof Refusal ? error.failure : { message: String(error) });
      }
    }
    return undefined;
  }

  async download(name: string, request: Request): Promise<void> {
    const file = await this.run<Blob>(request, true);
    if (file) {
      download(name, file);
    }
  }

  fail(failure: Failure): void {
    this.clear();
    fill(this.element, failureBox(failure));
    this.hasEndedBadly = true;
    this.onFailure(failure);
  }

  /** Any reply that is still to come is dropped. */
  clear(): void {
    this.#latest++;
    this.hasEndedBadly = false;
    fill(this.element);
  }

  #showProgress(): (step: string, share?: number) => void {
    const bar = element("progress", { "aria-label": "Progress" });
    const words = element("span", {}, "Working");
    const cancel = (): void => {
      this.engine.stop();
      this.clear();
      fill(this.element, element("p", { class: "note", role: "status" }, "Cancelled."));
      this.hasEndedBadly = true;
    };
    fill(this.element, box("progress", bar, words, button("Cancel", cancel)));
    return (step, share) => {
      words.textContent = step;
      if (share === undefined) {
        bar.removeAttribute("value");
      } else {
        bar.value = share;
      }
    };
  }
}
