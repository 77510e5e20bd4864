import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import {
  DEVICES,
  ROOT,
  address,
  download,
  downloadText,
  field,
  launch,
  loopwise,
  openTab,
  press,
  scratch,
  seeded,
  sees,
  upload,
  visit,
  writeRules,
} from "./harness.js";

const browser = await launch();
after(() => browser.close());

const cell = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}:`) });
const moves = (page) => page.getByRole("group", { name: "Your moves" }).getByRole("button");
const log = (page) => page.getByRole("log");

async function answer(page) {
  await openTab(page, "Answer");
  return downloadText(page, "Download JSON");
}

/** Makes the first move on offer until the game ends. */
async function playOut(page) {
  const ending = page.locator(".status").getByText(/You win|I win|You lose|is a draw/);
  while (
    await moves(page)
      .first()
      .or(ending)
      .first()
      .waitFor()
      .then(() => ending.isHidden())
  ) {
    await moves(page).first().click();
  }
}

for (const game of [
  "tic-tac-toe",
  "l-game",
  "quixo:3",
  "neutreeko",
  "pig:30",
  "ur:2",
  "shut-the-box",
]) {
  test(`${game} has the command's answer, and the command accepts its table`, () =>
    visit(browser, `game/${game}`, async (page) => {
      assert.equal(await answer(page), loopwise(["query", game, "--json"]));
      await openTab(page, "Download");
      const table = await download(page, "Download table");
      assert.equal(loopwise(["query", table, "--json"]), loopwise(["query", game, "--json"]));
      loopwise(["verify", table]);
    }));
}

test("the report, the puzzles and the CSV are the command's", () =>
  visit(browser, "game/tapatan", async (page) => {
    await openTab(page, "Report");
    assert.equal(
      await downloadText(page, "Download JSON"),
      loopwise(["report", "tapatan", "--json"]),
    );
    await openTab(page, "Puzzles");
    const puzzles = loopwise(["puzzles", "tapatan", "--win-in", "3", "--count", "6", "--json"]);
    assert.equal(await downloadText(page, "Download JSON"), puzzles);
    await openTab(page, "Download");
    assert.equal(await downloadText(page, "Download CSV"), loopwise(["solve", "tapatan", "--csv"]));
  }));

test("a game by mouse, with values, a hint, undo, a reload and the review", () =>
  visit(browser, "game/tic-tac-toe", async (page) => {
    await cell(page, "a1").click();
    await sees(log(page), "I play b2.");
    await field(page, "Show what each move is worth").check();
    await sees(moves(page), "draw");
    await press(page, "Hint");
    await sees(page, /^Play \w\d: it is a draw/);
    await page.reload();
    await sees(log(page), "I play b2.");
    await press(page, "Undo");
    await page.getByRole("button", { name: "b2: empty, playable" }).waitFor();
    await playOut(page);
    await sees(page, /At ply \d, your \w\d made it a win for me/);
  }));

test("a game by touch, on a phone", () =>
  visit(
    browser,
    "game/hexapawn",
    async (page) => {
      await page.getByRole("button", { name: /^b1:.*playable/ }).tap();
      assert.deepEqual(await moves(page).allTextContents(), ["b1b2"]);
      await cell(page, "b2").tap();
      await sees(log(page), "You play b1b2.");
    },
    DEVICES.phone,
  ));

test("a game by keyboard", () =>
  visit(browser, "game/tic-tac-toe", async (page) => {
    await moves(page).first().waitFor();
    await page.getByRole("tab", { name: "Play" }).focus();
    for (const key of ["Tab", "ArrowRight", "ArrowDown", "Enter"]) {
      await page.keyboard.press(key);
    }
    await sees(log(page), "You play b2.");
  }));

test("moves of other shapes are made on the board", async () => {
  for (const [game, cells, move] of [
    ["mu-torere", ["1"], "1"],
    ["quixo:3", ["a1", "c1"], "a1c1"],
    ["hex:4", ["b2"], "b2"],
    ["l-game", ["b4", "c4", "d4", "d3", "a4", "a1"], "b4c4d4d3+a4a1"],
  ]) {
    await visit(browser, `game/${game}`, async (page) => {
      await sees(page, "Your move.");
      for (const name of cells) {
        await cell(page, name).click();
      }
      await sees(log(page), `You play ${move}.`);
    });
  }
});

test("a piece of Ur's is moved on the board", () =>
  visit(browser, "game/ur:2", async (page) => {
    await field(page, "Start from").fill("4,6/3,8=1");
    await page.getByRole("button", { name: "row 2, column 2: x, playable" }).click();
    await cell(page, "row 2, column 3").click();
    await sees(log(page), "You play 6-7.");
  }));

test("Pig is played to its end, with the chances shown", () =>
  visit(browser, seeded("game/pig:30"), async (page) => {
    await sees(page, /With best play you win [\d.]+% of the time/);
    await page.getByRole("group", { name: "Board" }).getByRole("img", { name: /of 30/ }).waitFor();
    await playOut(page);
    await sees(log(page), /mistake/);
  }));

test("rules get their faults in place, their board and the command's answer", () =>
  visit(browser, "rules", async (page) => {
    const path = join(ROOT, "crates/rules/games/dao.toml");
    await writeRules(page, readFileSync(path, "utf8").replace('slide"', 'slid"'));
    assert.match(await page.getByRole("alert").textContent(), /^Line \d+, column \d+:.*slid/);
    assert.match(await page.locator(".cm-lintRange-error").first().textContent(), /slid/);
    await upload(page, path);
    await sees(page.locator(".report"), "A stone slides as far as it can");
    await press(page, "Solve");
    assert.equal(await answer(page), loopwise(["query", path, "--json"]));
  }));

test("a graph opens with its counts, and at its first position if it has no start", () =>
  visit(browser, "file", async (page) => {
    const path = join(ROOT, "examples/lake.dot");
    await upload(page, path);
    await sees(page, loopwise(["solve", path]).split("\n")[0]);
    await sees(page, "At source");
    await field(page, "Start from").fill("rapids");
    await sees(page, "At rapids");
    assert.equal(await answer(page), loopwise(["query", path, "rapids", "--json"]));
  }));

test("the command's table is read only in part, and a damaged one is named", () =>
  visit(browser, "file", async (page) => {
    const path = join(scratch, "neutreeko.lw");
    loopwise(["solve", "neutreeko", "-o", path]);
    const bytes = readFileSync(path);
    const cut = { name: "cut.lw", mimeType: "", buffer: bytes.subarray(0, bytes.length / 2) };
    await upload(page, cut);
    await sees(page.getByRole("alert"), /cut/);

    await upload(page, path);
    assert.equal(await answer(page), loopwise(["query", path, "--json"]));
    await page
      .workers()
      .at(-1)
      .evaluate(() => {
        const { readFile } = globalThis.host;
        globalThis.bytesRead = 0;
        globalThis.host.readFile = (file, offset, buffer) => {
          globalThis.bytesRead += buffer.length;
          return readFile(file, offset, buffer);
        };
      });
    await field(page, "Start from").fill("w...w/..b../...../.b.../w...b:white");
    await sees(page, "Your move.");
    const bytesRead = await page
      .workers()
      .at(-1)
      .evaluate(() => globalThis.bytesRead);
    assert.ok(0 < bytesRead && bytesRead < bytes.length / 4, `${bytesRead} of ${bytes.length}`);
  }));

test("a game that is too large is declined, with the command to run", () =>
  visit(browser, "game/quixo:5", async (page) => {
    await sees(page.getByRole("alert"), "loopwise solve quixo:5 -o game.lw");
    await page.goto(address("game/ur"));
    await sees(page.getByRole("alert"), "loopwise solve ur -o game.lw");
  }));

test("the gallery marks the games that would be declined", () =>
  visit(browser, "games", async (page) => {
    await sees(page.getByRole("link", { name: /^quixo:5/ }), "Too large");
    assert.doesNotMatch(
      await page.getByRole("link", { name: /^quixo:4/ }).innerText(),
      /Too large/,
    );
  }));

test("a solve shows progress, and is cancelled", () =>
  visit(browser, "game/quixo:4", async (page) => {
    await sees(page, /Looking at the moves|Working back/);
    const solver = page.workers().at(-1);
    await Promise.all([solver.waitForEvent("close"), press(page, "Cancel")]);
    await sees(page, "Cancelled.");
    await press(page, "Try again");
    await page.getByRole("progressbar").waitFor();
  }));

test("running out of memory gets a message, and the page goes on", async () => {
  const small = await launch(["--js-flags=--wasm-max-mem-pages=120"]);
  await visit(small, "game/quixo:4", async (page) => {
    await sees(page.getByRole("alert"), /memory/);
    await page.goto(address("game/tic-tac-toe"));
    await sees(page, "Your move.");
  }).finally(() => small.close());
});
