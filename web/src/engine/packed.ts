/** Text as gzip in base64, which is how the page carries its licences and a link its work. */

export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) {
    bytes[index] = text.charCodeAt(index);
  }
  return bytes;
}

export function unpack(base64: string): ReadableStream<Uint8Array<ArrayBuffer>> {
  return new Blob([fromBase64(base64)]).stream().pipeThrough(new DecompressionStream("gzip"));
}

export async function pack(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** One of the parts that `bundle.js` put into the page, in base64. */
export function carried(id: "wasm" | "licences"): string {
  return document.getElementById(id)!.textContent;
}
