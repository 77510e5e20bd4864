/** One game that is built in, or that comes from a file. */

import { Engine } from "../engine/engine";
import type { Check } from "../engine/protocol";
import { SOLVING_DEFAULTS, Solving } from "../play/solving";
import { box, button, card, element, fill, folded, note } from "../ui/dom";
import { Fields } from "../ui/fields";
import { fileChooser } from "../ui/files";
import { report } from "../ui/report";
import { Task, failureBox } from "../ui/task";
import { openWith } from "../work/work";
import { isWithDice } from "./galleries";
import type { Screen } from "./screen";

const FORMATS = { "": "Whichever fits", adjacency: "Adjacency", contest: "Contest" };

export function builtInGame(name: string): Screen {
  return {
    title: name,
    section: isWithDice(name) ? "chance" : "games",
    defaults: SOLVING_DEFAULTS,
    build(work, lifetime) {
      const task = new Task(new Engine(lifetime));
      const solving = new Solving(work, lifetime);
      const about = box("stack");
      void task.run<Check>({ about: "game", ask: "check", name }).then((check) => {
        if (!check) {
          return;
        }
        const { blocks, rules, refusal } = check;
        const edit =
          rules &&
          box(
            "row",
            button("Change the rules", () => openWith("rules", { rules })),
          );
        const first = blocks.find((block) => block.kind === "line");
        const summary = first?.kind === "line" && element("p", { class: "lead" }, first.text);
        fill(
          about,
          summary,
          refusal && failureBox(refusal),
          folded("The rules in full", report(blocks), edit),
        );
        if (!refusal) {
          void solving.solve({ name });
        }
      });
      return [task.element, about, solving.element];
    },
  };
}

export const gameFile: Screen = {
  title: "Open a game",
  lead: "Choose or drop an edge list, JSON, DOT, a rules file, or a table. A table of any size is read only where it is needed.",
  section: "games",
  defaults: SOLVING_DEFAULTS,
  isPrivate: true,
  build(work, lifetime) {
    const solving = new Solving(work, lifetime);
    const name = note("The file stays on your device.");
    let opened: File | undefined;

    async function open(file: File | undefined): Promise<void> {
      opened = file;
      if (file) {
        name.textContent = file.name;
        solving.forget();
        await solving.solve({ file, format: work.get("format") || undefined });
      }
    }

    const format = new Fields(work, () => open(opened)).choice("format", "Graph format", FORMATS);
    return [
      card("Your file", box("row", fileChooser("Open a file", lifetime, open), format), name),
      solving.element,
    ];
  },
};
