/** A user's own game, with its board drawn as the rules are written. */

import { Engine } from "../engine/engine";
import type { Check } from "../engine/protocol";
import { SOLVING_DEFAULTS, Solving } from "../play/solving";
import { box, button, card, fill, folded, note } from "../ui/dom";
import { Editor } from "../ui/editor";
import { download, fileChooser } from "../ui/files";
import { chart } from "../ui/picture";
import { report } from "../ui/report";
import { Task, failureBox } from "../ui/task";
import type { Screen } from "./screen";

const MILLISECONDS_TO_SETTLE = 250;
const FIRST_RULES = `format = 1
name = "three stones"

[board]
grid = "4x4"

[pieces.stone]
start = { x = "a1 c1 b4", o = "d4 c4 b1" }

# A stone slides as far as it can.
[[moves]]
move = "slide"
distance = "furthest"

[[endings]]
line = 3
result = "win"
`;

export const rules: Screen = {
  title: "Your own game",
  lead: "Change these rules, or start from a game in the gallery, by its “Change the rules” button.",
  section: "games",
  defaults: { ...SOLVING_DEFAULTS, rules: FIRST_RULES },
  build(work, lifetime) {
    const engine = new Engine(lifetime);
    const task = new Task(engine);
    const solving = new Solving(work, lifetime);
    const preview = box("stack", note("The board is drawn once the rules make sense."));
    let timer: number | undefined;

    const editor = new Editor(work.get("rules"), lifetime, (text) => {
      work.set("rules", text);
      work.set("solved", "");
      solving.forget();
      clearTimeout(timer);
      timer = setTimeout(() => void check(), MILLISECONDS_TO_SETTLE);
    });
    task.onFailure = (failure) => editor.mark(failure);

    async function check(): Promise<void> {
      engine.interrupt();
      const check = await task.run<Check>({
        about: "game",
        ask: "check",
        rules: work.get("rules"),
      });
      preview.classList.toggle("stale", !check);
      if (check) {
        const { svg, blocks, refusal } = check;
        editor.mark();
        fill(
          preview,
          svg && chart(svg, "The board at the start", "board.svg"),
          report(blocks),
          refusal && failureBox(refusal),
        );
      }
    }

    async function open(file: File): Promise<void> {
      const text = await task.run<string>({ about: "game", ask: "rules", file });
      if (text !== undefined) {
        editor.replace(text);
      }
    }

    async function solve(): Promise<void> {
      work.set("solved", "on");
      await solving.solve({ rules: work.get("rules") });
    }

    async function solveAndShow(): Promise<void> {
      const solved = solve();
      solving.element.scrollIntoView({ block: "nearest" });
      await solved;
      solving.element.scrollIntoView();
    }

    void check();
    if (work.get("solved")) {
      void solve();
    }
    const buttons = box(
      "row",
      button("Solve", solveAndShow, "primary"),
      fileChooser("Open a file", lifetime, open),
      button("Download rules", () => download("game.toml", work.get("rules"))),
    );
    const writing = card("Rules", editor.element, task.element, buttons);
    return [
      box("split even", writing, card("What they say", preview)),
      box("card", folded("All that rules can say", reference())),
      solving.element,
    ];
  },
};

/** The manual's reference, which `bundle.js` put into the page. */
function reference(): HTMLElement {
  const template = document.querySelector<HTMLTemplateElement>("template#reference")!;
  return box("manual stack", template.content.cloneNode(true));
}
