// Joins the scripts, the styles, the WebAssembly and the texts into target/web/loopwise.html.

import { createHash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import * as zstd from "@bokuweb/zstd-wasm";
import { build } from "esbuild";
import { Marked, Renderer } from "marked";

const here = import.meta.dirname;
const output = join(here, "../target/web");
const read = (path) => readFileSync(join(here, path), "utf8");

async function bundle(entry, define = {}) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: here,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: "es2022",
    define,
    metafile: true,
    write: false,
  });
  return { code: outputFiles[0].text, sources: Object.keys(metafile.inputs) };
}

/** The licence of each package that has code in the page. */
function packageLicences(sources) {
  const folders = sources.flatMap(
    (path) => path.match(/^node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
  );
  return [...new Set(folders)].map((folder) => {
    const licence = readdirSync(join(here, folder)).find((name) => /^licen[cs]e/i.test(name));
    return `${folder.replace("node_modules/", "")}\n\n${read(join(folder, licence))}`;
  });
}

/** A page of the manual, to go inside a card. Its links would lead nowhere, so they are plain text. */
function manualPage(name) {
  const renderer = {
    link({ tokens }) {
      return this.parser.parseInline(tokens);
    },
    heading({ tokens, depth }) {
      const tag = `h${depth + 1}`;
      return depth === 1 ? "" : `<${tag}>${this.parser.parseInline(tokens)}</${tag}>`;
    },
    table(token) {
      return `<div class="scroll" tabindex="0">${Renderer.prototype.table.call(this, token)}</div>`;
    },
    code(token) {
      return `<div class="scroll" tabindex="0">${Renderer.prototype.code.call(this, token)}</div>`;
    },
  };
  return new Marked({ renderer }).parse(read(`../docs/${name}.md`));
}

/** Each game has its own copy of the solvers. Zstandard finds those repeats, which lie too far apart for gzip. */
async function packedWasm() {
  await zstd.init();
  const wasm = readFileSync(join(output, "wasm/loopwise_web_bg.wasm"));
  return Buffer.from(zstd.compress(wasm, 19)).toString("base64");
}

const worker = await bundle("src/engine/worker.ts");
const unpacker = await bundle("src/engine/unpacker.ts");
const script = await bundle("src/main.ts", {
  WORKER_SOURCE: JSON.stringify(worker.code),
  UNPACKER_SOURCE: JSON.stringify(unpacker.code),
});
const licences = [
  `loopwise is under the MIT licence or Apache 2.0, at your option.\n\n${read("../LICENSE-MIT")}`,
  read("THIRD-PARTY-NOTICES.txt"),
  ...packageLicences([...script.sources, ...unpacker.sources]),
];
const parts = {
  script: script.code,
  hash: createHash("sha256").update(script.code).digest("base64"),
  style: (await bundle("src/style/index.css")).code,
  wasm: await packedWasm(),
  reference: manualPage("rules-reference"),
  licences: gzipSync(licences.join("\n\n")).toString("base64"),
};
const page = read("src/page.html").replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name]);
writeFileSync(join(output, "loopwise.html"), page);
console.log(`target/web/loopwise.html has ${gzipSync(page).length} bytes when gzipped.`);
