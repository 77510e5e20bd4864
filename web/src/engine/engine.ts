/** The page's handle on a worker, which is started when it is needed and ended to cancel. */

import type { Failure, FromWorker, Request, ToWorker } from "./protocol";
import { wasmModule, workerUrl } from "./sources";

const NO_WEBASSEMBLY =
  "this browser can't run loopwise; use a recent Chrome, Edge, Firefox or Safari";

/** The request has no answer, for a reason that the user should see. */
export class Refusal extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

/** The request was cancelled. */
export class Stopped extends Error {}

export interface Options {
  /** Whether the reply is wanted as a `Blob`. Any other is JSON. */
  isDownload?: boolean;
  onProgress?: (step: string, share?: number) => void;
}

interface Job extends Options {
  request: Request;
  resolve: (reply: unknown) => void;
  reject: (error: Error) => void;
}

export class Engine {
  /** A new worker does this first, so that a cancelled report doesn't lose its solved game. */
  setUp?: Request;
  #worker?: Worker;
  /** The first is the one that the worker has. */
  #jobs: Job[] = [];

  /** It stops when `lifetime` is aborted. */
  constructor(private readonly lifetime: AbortSignal) {
    lifetime.addEventListener("abort", () => this.stop());
  }

  ask<Reply>(request: Request, options: Options = {}): Promise<Reply> {
    if (this.lifetime.aborted) {
      return Promise.reject(new Stopped());
    }
    if (this.setUp && !this.#worker && this.#jobs.length === 0) {
      // If it fails, the request that needs it says so.
      this.#queue(this.setUp, { onProgress: options.onProgress }).catch(() => {});
    }
    return this.#queue(request, options) as Promise<Reply>;
  }

  /** Drops any work that is going on. An idle worker is kept. */
  interrupt(): void {
    if (this.#jobs.length > 0) {
      this.stop();
    }
  }

  stop(reason: Error = new Stopped()): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#jobs.splice(0).forEach((job) => job.reject(reason));
  }

  #queue(request: Request, options: Options): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.#jobs.push({ ...options, request, resolve, reject }) === 1) {
        void this.#sendFirst();
      }
    });
  }

  async #sendFirst(): Promise<void> {
    const job = this.#jobs[0];
    const module = await wasmModule().catch(() => undefined);
    if (!module) {
      this.stop(new Refusal({ message: NO_WEBASSEMBLY }));
    } else if (job && job === this.#jobs[0]) {
      const message: ToWorker = { request: job.request, isDownload: job.isDownload ?? false };
      (this.#worker ??= this.#start(module)).postMessage(message);
    }
  }

  #start(module: WebAssembly.Module): Worker {
    const worker = new Worker(workerUrl);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (worker === this.#worker) {
        this.#receive(data);
      }
    };
    worker.onerror = () => this.stop(new Refusal({ message: NO_WEBASSEMBLY }));
    worker.postMessage({ module } satisfies ToWorker);
    return worker;
  }

  #receive(message: FromWorker): void {
    if (message.kind === "progress") {
      this.#jobs[0]?.onProgress?.(message.step, message.share);
      return;
    }
    if (message.kind === "reply") {
      this.#jobs.shift()?.resolve(message.reply);
    } else if (message.isFatal) {
      this.stop(new Refusal(message.failure));
    } else {
      this.#jobs.shift()?.reject(new Refusal(message.failure));
    }
    void this.#sendFirst();
  }
}
