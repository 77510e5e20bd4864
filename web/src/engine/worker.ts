/** Runs the WebAssembly, and answers requests in the order that they come. */

import init, { Engine } from "../../../target/web/wasm/loopwise_web.js";
import type { Failure, FromWorker, Request, ToWorker } from "./protocol";

const MILLISECONDS_BETWEEN_REPORTS = 100;
const OUT_OF_MEMORY = "the browser ran out of memory; try something smaller, or use the command";

const files: File[] = [];
let lastReport = 0;
let panic: string | undefined;
let engine: Promise<Engine>;

function send(message: FromWorker): void {
  postMessage(message);
}

/** `crates/web/src/host.rs` calls these. */
const host = {
  showProgress(step: string, share?: number): void {
    if (performance.now() - lastReport > MILLISECONDS_BETWEEN_REPORTS) {
      lastReport = performance.now();
      send({ kind: "progress", step, share });
    }
  },
  notePanic(message: string): void {
    panic = message;
  },
  fileSize: (file: number): number => files[file]!.size,
  readFile(file: number, offset: number, buffer: Uint8Array): boolean {
    try {
      const part = files[file]!.slice(offset, offset + buffer.length);
      buffer.set(new Uint8Array(new FileReaderSync().readAsArrayBuffer(part)));
      return true;
    } catch {
      return false;
    }
  },
};
Object.assign(globalThis, { host });

/** A file stays here, to be read a part at a time, and goes by its number. */
function toJson(request: Request): string {
  return JSON.stringify(request, (_, value: unknown) =>
    value instanceof File ? files.push(value) - 1 : value,
  );
}

async function answer(request: Request, isDownload: boolean): Promise<void> {
  try {
    const bytes = (await engine).ask(toJson(request)) as Uint8Array<ArrayBuffer>;
    const reply: unknown = isDownload
      ? new Blob([bytes])
      : JSON.parse(new TextDecoder().decode(bytes));
    send({ kind: "reply", reply });
  } catch (error) {
    if (typeof error === "string") {
      send({ kind: "failure", failure: JSON.parse(error) as Failure, isFatal: false });
    } else {
      // A failed allocation stops WebAssembly just as a panic does, but with no message.
      const message = panic
        ? `loopwise has a fault here (${panic}); please report it`
        : OUT_OF_MEMORY;
      send({ kind: "failure", failure: { message }, isFatal: true });
    }
  }
}

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if ("module" in data) {
    engine = init({ module_or_path: data.module }).then(() => new Engine());
  } else {
    void answer(data.request, data.isDownload);
  }
};
