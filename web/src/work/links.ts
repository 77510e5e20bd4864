/**
 * A link's fragment is a route, such as `dice` or `game/dao`, and then perhaps `~` and some work.
 * The work is a JSON object of strings, as gzip in base64url, whose checksum catches a link that was cut.
 */

import { pack, unpack } from "../engine/packed";

export type Values = Record<string, string>;

/** A short link could otherwise unpack into more than the page can hold. */
const MOST_BYTES = 1_000_000;

export async function fragment(route: string, values: Values): Promise<string> {
  const base64 = await pack(JSON.stringify(values));
  return `#${route}~${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** There is no answer if the link is damaged. */
export async function valuesInLink(packed: string): Promise<Values | undefined> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MOST_BYTES) {
        throw new RangeError();
      }
      output.enqueue(chunk);
    },
  });
  try {
    const bytes = unpack(packed.replaceAll("-", "+").replaceAll("_", "/")).pipeThrough(limit);
    return asValues(await new Response(bytes).json());
  } catch {
    return undefined;
  }
}

export function asValues(json: unknown): Values | undefined {
  const isRecord = typeof json === "object" && json !== null && !Array.isArray(json);
  return isRecord && Object.values(json).every((value) => typeof value === "string")
    ? (json as Values)
    : undefined;
}
