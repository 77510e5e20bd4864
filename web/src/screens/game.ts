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
import { introduction, isWithDice } from "./galleries";
import type { Screen } from "./screen";

const FORMATS = { "": "Whichever fits", adjacency: "Adjacency", contest: "Contest" };

export function builtInGame(name: string): Screen {
  return {
    title: name,
    section: isWithDice(name) ? "chance" : "games",
    defaults: SOLVING_DEFAULTS,
    build(work, lifetime) {
      const engine = new Engine(lifetime);
      const task = new Task(engine);
      const lead = element("p", { class: "lead" });
      introduction(engine, name).then(
        (text) => fill(lead, text),
        // The check below meets the same failure, and shows it.
        () => {},
      );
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
        fill(
          about,
          lead,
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
