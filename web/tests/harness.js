// Opens the built page from disk in Chromium, and runs the command to compare it with.
//
// CHROMIUM and LOOPWISE name those programs, unless they are on the path.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

import { chromium } from "playwright-core";

export const ROOT = join(import.meta.dirname, "../..");
export const PAGE = join(ROOT, "target/web/loopwise.html");
export const DEVICES = {
  desktop: { viewport: { width: 1280, height: 900 } },
  phone: { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true },
};

export const scratch = mkdtempSync(join(tmpdir(), "loopwise-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export function launch(flags = []) {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: flags });
}

/** What the command prints. */
export function loopwise(words, input = "") {
  const options = { input, encoding: "utf8", cwd: ROOT, stdio: "pipe", maxBuffer: Infinity };
  return execFileSync(process.env.LOOPWISE ?? "loopwise", words, options);
}

export const address = (route) => `${pathToFileURL(PAGE)}#${route}`;
export const routeWith = (route, text) => `${route}~${gzipSync(text).toString("base64url")}`;
/** A game whose dice fall the same way at each visit. */
export const seeded = (route) => routeWith(route, JSON.stringify({ seed: "1" }));

/** Lends `use` a new profile at a route. It fails if the page throws, logs an error or makes a request. */
export async function visit(browser, route, use, options = DEVICES.desktop) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on(
    "request",
    (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()),
  );
  try {
    await page.goto(address(route));
    const result = await use(page);
    assert.deepEqual(faults, []);
    return result;
  } finally {
    await context.close();
  }
}

export const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
export const field = (page, label) => page.getByLabel(label, { exact: true });
export const sees = (within, text) =>
  within.getByText(text).filter({ visible: true }).first().waitFor();
export const openTab = (page, name) => page.getByRole("tab", { name }).click();

/** Presses a button, and gives the path of the file that it downloads. */
export async function download(page, name, within = page) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(within, name)]);
  const path = join(scratch, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

export async function downloadText(page, name, within) {
  return readFileSync(await download(page, name, within), "utf8");
}

export function upload(page, file) {
  return page.locator("input[type=file]").setInputFiles(file);
}

export async function writeRules(page, text) {
  await field(page, "Rules").press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

export async function shareLink(page) {
  await press(page, "Share");
  return field(page, "Link").inputValue();
}
