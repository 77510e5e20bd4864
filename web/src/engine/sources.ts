/** The code that `bundle.js` put into the page for workers to run. */

import { carried } from "./packed";

declare const WORKER_SOURCE: string;
declare const UNPACKER_SOURCE: string;

const urlOf = (code: string) => URL.createObjectURL(new Blob([code], { type: "text/javascript" }));

export const workerUrl = urlOf(WORKER_SOURCE);
let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const unpacker = new Worker(urlOf(UNPACKER_SOURCE));
  const { data } = await new Promise<MessageEvent<BufferSource>>((resolve, reject) => {
    unpacker.onmessage = resolve;
    unpacker.onerror = reject;
    unpacker.postMessage(carried("wasm"));
  }).finally(() => unpacker.terminate());
  return WebAssembly.compile(data);
}

/** It is compiled once, and shared by all the workers. */
export function wasmModule(): Promise<WebAssembly.Module> {
  return (compiled ??= compile());
}
