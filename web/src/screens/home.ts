/** The first screen: one live example, and a way into each part. */

import { Engine } from "../engine/engine";
import type { Answer } from "../engine/protocol";
import { box, button, card, element, fill } from "../ui/dom";
import { Fields } from "../ui/fields";
import { image } from "../ui/picture";
import { report } from "../ui/report";
import { Task } from "../ui/task";
import { openWith } from "../work/work";
import type { Screen } from "./screen";

const PARTS = [
  [
    "dice",
    "Compare dice",
    "Type or drop any dice, and see the odds, the cycles and the best one to pick.",
  ],
  ["design", "Design dice", "Say who must beat whom, and get dice that do, ready to print."],
  ["games", "Play a solved game", "Take on perfect play, and see what every move is worth."],
  [
    "rules",
    "Solve your own game",
    "Write its rules in a dozen lines. Is it fair? Has it good puzzles?",
  ],
  [
    "chance",
    "Games of chance",
    "Play Pig and the Royal Game of Ur, with your chances shown as you go.",
  ],
  [
    "ring",
    "Contest problems",
    "The judge’s output for two classic problems, and the reasons for it.",
  ],
] as const;

export const home: Screen = {
  title: "Who wins when play goes round in circles?",
  lead:
    "loopwise gives exact answers for dice that beat each other in a ring, and for games whose positions repeat. " +
    "It all runs in this page, and nothing leaves your device.",
  section: "",
  defaults: { dice: "Red=2,2,4,4,9,9\nBlue=1,1,6,6,8,8\nGreen=3,3,5,5,7,7" },
  build(work, lifetime) {
    const engine = new Engine(lifetime);
    const task = new Task(engine);
    const verdict = element("div", { class: "verdict", "aria-live": "polite" });
    const picture = box("");

    async function update(): Promise<void> {
      engine.interrupt();
      const odds = await task.run<Answer>({ about: "dice", ask: "odds", text: work.get("dice") });
      fill(verdict, odds && report(odds.blocks.slice(0, 2)));
      fill(picture, odds?.svg && image(odds.svg, "Who beats whom, and how often"));
    }

    void update();
    const input = box(
      "stack",
      new Fields(work, update).lines("dice", "Change a face, and see what happens", 3),
      verdict,
      task.element,
      box(
        "row",
        button("See all the odds", () => openWith("dice", { dice: work.get("dice") }), "primary"),
      ),
    );
    const parts = PARTS.map(([route, heading, text]) =>
      element(
        "a",
        { class: "card tile", href: `#${route}` },
        element("h2", {}, heading),
        element("p", {}, text),
      ),
    );
    return [
      card("Which of these dice is best?", box("split", input, picture)),
      box("tiles", ...parts),
    ];
  },
};
