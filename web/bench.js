// Times the page against the command on one thread, and finds the longest task on the page's main thread.

import { address, field, launch, loopwise, press, sees, visit } from "./tests/harness.js";

const RUNS = 7;
/** Thirty different dice of twenty sides. */
const CLASS = Array.from({ length: 30 }, (_, die) =>
  Array.from({ length: 20 }, (_, face) => 1 + (((die + 2) * (face + 1) ** 2 + face) % 97)).join(),
);

/** Runs in the page, and notes how long each request takes from its sending to its reply. */
function watch() {
  Object.assign(globalThis, { times: {}, longestTask: 0 });
  const send = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    const start = performance.now();
    const listen = ({ data }) => {
      if (data.kind === "reply") {
        const { ask, rolls = "" } = message.request;
        globalThis.times[ask + rolls] = performance.now() - start;
        this.removeEventListener("message", listen);
      }
    };
    if (message.request) {
      this.addEventListener("message", listen);
    }
    send.call(this, message);
  };
  new PerformanceObserver((tasks) => {
    globalThis.longestTask = Math.max(
      globalThis.longestTask,
      ...tasks.getEntries().map((task) => task.duration),
    );
  }).observe({ type: "longtask" });
}

/** Each run has a new profile, and starts once the first screen has its answer. */
function inPage(use) {
  return visit(browser, "", async (page) => {
    await sees(page, "These 3 dice");
    // A new profile keeps the cores busy for a moment.
    await page.waitForTimeout(1500);
    await page.evaluate(watch);
    return use(page);
  });
}

async function timeOf(page, request) {
  return (
    await page.waitForFunction((name) => globalThis.times[name], request, { polling: 200 })
  ).jsonValue();
}

const solve = (game) => ({
  name: `Solving \`${game}\``,
  words: ["query", game],
  async time(page) {
    await page.goto(address(`game/${game}`));
    return timeOf(page, "solve");
  },
});

const odds = (name, dice) => ({
  name: `${name} at 100 rolls`,
  words: ["dice", "odds", ...dice, "--rolls", "100"],
  async time(page) {
    await page.goto(address("dice"));
    await field(page, "Dice").fill(dice.join("\n"));
    await sees(page, "Variance");
    await page.waitForTimeout(1000);
    await field(page, "Rolls to add up").fill("100");
    return timeOf(page, "odds100");
  },
});

const median = (times) => times.toSorted((one, other) => one - other)[times.length >> 1];

async function compare({ name, words, time }) {
  const [command, page] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    const start = performance.now();
    loopwise([...words, "--threads", "1"]);
    command.push(performance.now() - start);
    page.push(await inPage(time));
  }
  const [theirs, ours] = [median(command), median(page)];
  console.log(
    `| ${name} | ${theirs.toFixed(1)} ms | ${ours.toFixed(1)} ms | ${(ours / theirs).toFixed(2)} |`,
  );
}

async function typeAndClickDuringSolves(page) {
  await page.goto(address("game/quixo:4"));
  await page.getByRole("progressbar").waitFor();
  for (let click = 0; click < 10; click++) {
    await page.getByText("The rules in full").click();
    await press(page, "Share");
  }
  await page.goto(address("design"));
  await field(page, "How many dice").fill("12");
  await field(page, "Equal means").check();
  await press(page, "Design");
  await field(page, "Highest face").pressSequentially("123456789", { delay: 200 });
  await page.goto(address("dice"));
  await field(page, "Rolls to add up").fill("2000");
  await field(page, "Dice").pressSequentially("d20\n3d6\n4d6dl1\n", { delay: 200 });
  return page.evaluate(() => globalThis.longestTask);
}

const browser = await launch();
console.log("| Work | The command | The page | Times as long |\n| --- | ---: | ---: | ---: |");
for (const work of [
  solve("neutreeko"),
  solve("ur:3"),
  odds("Grime's dice", ["grime"]),
  odds("Thirty dice of 20 sides", CLASS),
]) {
  await compare(work);
}
const longest = await inPage(typeAndClickDuringSolves);
// A browser reports only the tasks of 50 ms or more.
console.log(`The longest task took ${longest || "under 50"} ms.`);
await browser.close();
