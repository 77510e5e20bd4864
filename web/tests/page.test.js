// What holds for the page as a whole: its size, its policy, its links and its accessibility.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";

import axe from "axe-core";

import {
  DEVICES,
  PAGE,
  ROOT,
  address,
  field,
  launch,
  openTab,
  press,
  routeWith,
  seeded,
  sees,
  shareLink,
  visit,
} from "./harness.js";

const browser = await launch();
after(() => browser.close());

/** Each screen, with what to do there until it has its answers. */
const SCREENS = {
  home: ["", (page) => sees(page, "These 3 dice")],
  dice: ["dice", (page) => sees(page, "Variance")],
  design: ["design", (page) => press(page, "Design").then(() => sees(page, "Print them"))],
  games: ["games", (page) => page.locator("a[href*=chess] img").waitFor()],
  chance: ["chance", (page) => page.locator("a[href*=shut] img").waitFor()],
  play: ["game/dao", (page) => sees(page, "Your move.")],
  report: [
    "game/tapatan",
    (page) => openTab(page, "Report").then(() => sees(page, "Download page")),
  ],
  puzzles: [
    "game/tapatan",
    (page) => openTab(page, "Puzzles").then(() => sees(page, "Download page")),
  ],
  pig: [seeded("game/pig:30"), (page) => sees(page, "With best play")],
  ur: [seeded("game/ur:2"), (page) => sees(page, "Your move.")],
  declined: ["game/quixo:5", (page) => sees(page, "too large")],
  rules: ["rules", (page) => press(page, "Solve").then(() => sees(page, "Your move."))],
  reference: ["rules", (page) => page.getByText("All that rules can say").click()],
  file: ["file", (page) => sees(page, "stays on your device")],
  ring: ["ring", (page) => sees(page, "Your move.")],
  "third-die": ["third-die", (page) => sees(page, "No die of 4 faces")],
};

for (const [device, options] of Object.entries(DEVICES)) {
  for (const [name, [route, use]] of Object.entries(SCREENS)) {
    test(`${name} fits a ${device}, and axe finds nothing serious, in light or dark`, () =>
      visit(
        browser,
        route,
        async (page) => {
          await use(page);
          await page.evaluate(axe.source);
          assert.equal(
            await page.evaluate(() => document.documentElement.scrollWidth),
            options.viewport.width,
          );
          for (const colorScheme of ["light", "dark"]) {
            await page.emulateMedia({ colorScheme });
            const path = join(ROOT, `target/web/screens/${name}-${device}-${colorScheme}.png`);
            await page.screenshot({ path, fullPage: true });
            const { violations } = await page.evaluate(() => globalThis.axe.run());
            const serious = violations.filter(({ impact }) =>
              ["serious", "critical"].includes(impact),
            );
            assert.deepEqual(
              serious.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`),
              [],
            );
          }
        },
        options,
      ));
  }
}

test("the file is within its size", () => {
  assert.ok(gzipSync(readFileSync(PAGE)).length <= 3_000_000);
});

test("it works from a static host, and may ask that host for nothing", async () => {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.setHeader("Content-Type", "text/html").end(readFileSync(PAGE));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const page = await browser.newPage();
  try {
    await page.goto(`http://127.0.0.1:${server.address().port}/page.html`);
    await sees(page, "These 3 dice are nontransitive.");
    await assert.rejects(page.evaluate(() => fetch("/more")));
    await assert.rejects(page.workers()[0].evaluate(() => fetch(`${location.origin}/more`)));
    assert.deepEqual(asked, ["/page.html"]);
  } finally {
    await page.close();
    server.close();
  }
});

test("work survives a reload, a link doesn't overwrite it, and Back returns to it", async () => {
  const link = await visit(browser, "dice", async (page) => {
    await field(page, "Dice").fill("Zoë=1,2\nTheirs=3");
    return shareLink(page);
  });
  await visit(browser, "dice", async (page) => {
    await field(page, "Dice").fill("Mine=1,2\nd6");
    await page.reload();
    await sees(page, "beats Mine");
    await page.goto(link);
    await sees(page, "Theirs beats Zoë");
    await field(page, "Dice").fill("Zoë=1,2\nEdited=3");
    await sees(page, "Edited beats Zoë");
    await page.reload();
    await sees(page, "Edited beats Zoë");
    await page.goBack();
    await sees(page, "beats Mine");
    await page.goForward();
    await press(page, "Keep this instead");
    await page.waitForURL(address("dice"));
    await sees(page, "Edited beats Zoë");
  });
});

test("a link carries the rules and the position", async () => {
  const [link, played] = await visit(browser, "rules", async (page) => {
    await press(page, "Solve");
    await page.getByRole("group", { name: "Your moves" }).getByRole("button").first().click();
    await sees(page, "I play");
    return [await shareLink(page), await page.getByRole("log").textContent()];
  });
  await visit(browser, link.split("#")[1], async (page) => {
    await sees(page, "I play");
    assert.equal(await page.getByRole("log").textContent(), played);
  });
});

test("a broken link gets a message, and the page goes on", async () => {
  const whole = routeWith("dice", JSON.stringify({ dice: "efron" }));
  const huge = routeWith("dice", JSON.stringify({ dice: " ".repeat(2_000_000) }));
  for (const route of [whole.slice(0, -4), huge, routeWith("dice", "[1]"), "dice~%", "<b>"]) {
    await visit(browser, route, async (page) => {
      await sees(page.getByRole("alert"), "This link is damaged");
      await sees(page, "nontransitive");
    });
  }
  const moves = routeWith("game/tic-tac-toe", JSON.stringify({ seed: "1", moves: "5 99" }));
  await visit(browser, moves, async (page) => {
    await sees(page.getByRole("alert"), "don't fit this game");
    await press(page, "New game");
    await sees(page, "Your move.");
  });
});
