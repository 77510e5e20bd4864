import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";

import {
  DEVICES,
  ROOT,
  downloadText,
  field,
  launch,
  loopwise,
  press,
  sees,
  upload,
  visit,
} from "./harness.js";

const browser = await launch();
after(() => browser.close());

const card = (page, name) => page.locator("section", { has: page.getByRole("heading", { name }) });

for (const [device, options] of Object.entries(DEVICES)) {
  test(`the odds, the pick and the distributions are the command's, on a ${device}`, () =>
    visit(
      browser,
      "dice",
      async (page) => {
        const dice = ["grime", "Pool=4d6dl1", "Half=0.5,9"];
        await field(page, "Rolls to add up").fill("40");
        await field(page, "Dice").fill(dice.join("\n"));
        for (const [heading, question] of [
          ["Who beats whom", ["odds", "--rolls", "40"]],
          ["The best pick", ["pick", "--rolls", "40"]],
          ["What each die rolls", ["show"]],
        ]) {
          await sees(card(page, heading), "Pool");
          const json = await downloadText(page, "Download JSON", card(page, heading));
          assert.equal(json, loopwise(["dice", ...question, ...dice, "--json"]));
        }
      },
      options,
    ));
}

test("a distribution's bars are drawn, not written as hashes", () =>
  visit(browser, "dice", async (page) => {
    const distributions = card(page, "What each die rolls");
    await distributions.locator(".bar:visible").first().waitFor();
    assert.doesNotMatch(await distributions.innerText(), /#/);
  }));

test("the first screen's example is live, and leads on", () =>
  visit(browser, "", async (page) => {
    await sees(page, "These 3 dice are nontransitive.");
    await page.locator("textarea").fill("1,1\n2,2\nBest=3,3");
    await page.getByText("These 3 dice are nontransitive.").waitFor({ state: "hidden" });
    await press(page, "See all the odds");
    assert.equal(await field(page, "Dice").inputValue(), "1,1\n2,2\nBest=3,3");
  }));

test("bad dice get a message, and hide the answers for earlier ones", () =>
  visit(browser, "dice", async (page) => {
    await sees(page, "nontransitive");
    await field(page, "Dice").fill("1,2,3\n4,five,6");
    assert.match(await page.getByRole("alert").textContent(), /Line 2.*five/);
    assert.ok(await card(page, "Who beats whom").isHidden());
    await field(page, "Dice").fill("efron");
    await sees(page, "These 4 dice are nontransitive.");
    await field(page, "Rolls to add up").fill("0");
    await sees(page.getByRole("alert"), "Rolls to add up");
  }));

test("a workbook's dice are the command's", () =>
  visit(browser, "dice", async (page) => {
    const path = join(ROOT, "crates/dice/tests/data/workbooks/class.xlsx");
    const expected = loopwise(["dice", "odds", "--file", path, "--json"]);
    await upload(page, path);
    await page.waitForFunction(() => !document.querySelector("textarea").value.includes("Olive=0"));
    assert.equal(await downloadText(page, "Download JSON", card(page, "Who beats whom")), expected);
  }));

test("a dropped file and pasted cells are read", () =>
  visit(browser, "dice", async (page) => {
    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(["\ufeffAda;Bo=b\r\n2;1\r\n4;6\r\n9;8\r\n"], "class.csv"));
      return transfer;
    });
    await page.dispatchEvent("h1", "drop", { dataTransfer });
    await sees(page, "Ada beats Bo=b");
    await field(page, "Dice").fill("Cy\tDi\n2\t1\n4\t6\n9\t8\n");
    await sees(page, "Cy beats Di");
  }));

test("names stay text in the page, its pictures and its CSV", () =>
  visit(browser, "dice", async (page) => {
    await field(page, "Dice").fill('"<img src=x>",2,4,9\n"@SUM(A1)",1,6,8');
    await sees(page, "<img src=x> beats");
    assert.equal(await page.locator("img[src=x]").count(), 0);
    const csv = await downloadText(page, "Download CSV");
    assert.equal(csv.split("\n")[1], `"<img src=x>","'@SUM(A1)",5,0,4`);
    assert.match(
      await downloadText(page, "Download picture", card(page, "Who beats whom")),
      /&lt;img/,
    );
  }));

test("a design is the command's best, and prints", () =>
  visit(browser, "design", async (page) => {
    await field(page, "Highest face").fill("6");
    await field(page, "Equal means").check();
    await press(page, "Design");
    const brief = ["--faces", "6", "--range", "1..6", "--equal-means", "--json"];
    const { status, weakest_link } = JSON.parse(loopwise(["dice", "design", "cycle", ...brief]));
    assert.equal(status, "optimal");
    await sees(page, weakest_link);
    await sees(page, /proved/i);
    await press(page, "Print them");
    await page.frameLocator("iframe").locator("svg").first().waitFor({ state: "attached" });
  }));

test("an impossible brief says what to loosen, and a chart gets dice", () =>
  visit(browser, "design", async (page) => {
    await field(page, "Highest face").fill("3");
    await field(page, "No ties").check();
    await press(page, "Design");
    await sees(page, "if you loosen");
    await field(page, "Highest face").fill("");
    await page.getByLabel("What to design").selectOption("chart");
    await press(page, "Design");
    await press(page, "See all the odds");
    await sees(page, "rock beats scissors");
  }));
