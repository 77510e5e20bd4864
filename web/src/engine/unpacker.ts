/** A worker that unpacks the WebAssembly, which takes too long for the main thread. */

import { decompress } from "fzstd";

import { fromBase64 } from "./packed";

onmessage = ({ data }: MessageEvent<string>) => {
  const bytes = decompress(fromBase64(data));
  postMessage(bytes, [bytes.buffer]);
};
