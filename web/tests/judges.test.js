import assert from "node:assert/strict";
import { after, test } from "node:test";

import { downloadText, field, launch, loopwise, press, sees, visit } from "./harness.js";

const browser = await launch();
after(() => browser.close());

test("a ring at the judge's limit has the command's output", () =>
  visit(browser, "ring", async (page) => {
    const input = "7000\n3 1 17 4000\n4 2 3 500 6999\n";
    await field(page, "Input").fill(input);
    await sees(page, "That is only the start.");
    assert.equal(await downloadText(page, "Download output"), loopwise(["ring"], input));
    await field(page, "Input").fill("5\n3 1 2\n1 9\n");
    await sees(page.getByRole("alert"), /^Line \d/);
  }));

test("a ring is watched, checked and played", () =>
  visit(browser, "ring", async (page) => {
    await sees(page, "every position that is left is a loop");
    await press(page, "Watch it solved");
    await sees(page, "Round 1: a position is won");
    await page.getByText("Check your own output").click();
    await field(page, "Your output").fill("Lose Win Win Lose\nLoop Win Win Win");
    await sees(page, "so play never ends");
    await field(page, "Start from").fill("2/1");
    await page.getByRole("button", { name: "2: dark, playable" }).waitFor();
    await page.getByRole("button", { name: /^hole/ }).click();
    await sees(page, "You win.");
  }));

test("the third die has the command's output and reasons", () =>
  visit(browser, "third-die", async (page) => {
    const input = "2\n1 4 4 9 2 3 6 6\n10 10 10 10 1 1 1 1\n";
    await field(page, "Input").fill(input);
    await sees(page, "10,10,10,10");
    assert.equal(await downloadText(page, "Download output"), loopwise(["dice", "judge"], input));
    const lines = (await page.locator("ol p").allTextContents()).map((line) => line.trim());
    const explained = loopwise(["dice", "judge", "--explain"], input).trim().split(/\n */);
    assert.deepEqual(lines, explained);
  }));
