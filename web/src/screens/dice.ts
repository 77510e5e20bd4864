/** The odds, distributions and best pick of any dice, as they are typed. */

import { Engine } from "../engine/engine";
import type { Answer, DiceRequest, DiceText, Request } from "../engine/protocol";
import { box, button, card, fill, folded, note, sentence } from "../ui/dom";
import { Fields } from "../ui/fields";
import { fileChooser, print } from "../ui/files";
import { chart } from "../ui/picture";
import { report } from "../ui/report";
import { Task } from "../ui/task";
import type { Screen } from "./screen";

export const BEATS = { "more-often": "Wins more often", "over-half": "Wins over half" };

const EXAMPLES = {
  "Efron’s": "efron",
  "Grime’s": "grime",
  "Role-playing": "3d6\n4d6dl1\nd20\n2d8+2",
};
const LAYOUTS = { "": "Whichever fits", rows: "Rows", columns: "Columns" };
const PARTS = [
  { ask: "odds", heading: "Who beats whom" },
  { ask: "pick", heading: "The best pick" },
  { ask: "show", heading: "What each die rolls, once" },
] as const;

export const dice: Screen = {
  title: "Compare dice",
  lead: "Put a die on each line, as its faces or as in 4d6dl1. You can also paste cells, or drop a spreadsheet.",
  section: "dice",
  defaults: {
    dice: "Red=4,4,4,4,4,9\nBlue=2,2,2,7,7,7\nOlive=0,5,5,5,5,5",
    rolls: "1",
    beats: "more-often",
  },
  build(work, lifetime) {
    const engine = new Engine(lifetime);
    const reading = new Task(engine);
    const saving = new Task(engine);
    const notes = box("");
    const fileNotes = box("");
    const fields = new Fields(work, update);
    const results = box("stack");
    const parts = PARTS.map((part) => ({ ...part, task: new Task(engine), content: box("stack") }));
    const layout = (): string | undefined => work.get("layout") || undefined;

    function request(ask: DiceRequest["ask"], form?: "json"): Request {
      const [text, rolls, beats] = [work.get("dice"), work.number("rolls"), work.get("beats")];
      return { about: "dice", ask, form, text, rolls, beats, layout: layout() };
    }

    async function updatePart({
      ask,
      heading,
      task,
      content,
    }: (typeof parts)[number]): Promise<void> {
      const answer = await task.run<Answer>(request(ask));
      const json = button(
        "Download JSON",
        () => task.download(`${ask}.json`, request(ask, "json")),
        "quiet",
      );
      const picture = answer?.svg && chart(answer.svg, heading, `${ask}.svg`);
      fill(content, picture, answer && report(answer.blocks), answer && box("row", json));
    }

    async function update(): Promise<void> {
      engine.interrupt();
      const fault = fields.fault();
      const read = fault
        ? reading.fail({ message: fault })
        : await reading.run<string[]>(request("notes"));
      // The answers for earlier dice must not pass for these ones'.
      results.hidden = reading.hasEndedBadly || work.get("dice").trim() === "";
      if (read) {
        fill(notes, ...read.map((text) => note(sentence(text))));
        await Promise.all(parts.map(updatePart));
      }
    }

    async function open(file: File): Promise<void> {
      const read = await saving.run<DiceText>({
        about: "dice",
        ask: "text",
        file,
        sheet: work.get("sheet"),
        layout: layout(),
      });
      if (read) {
        fields.set("layout", "");
        fields.set("dice", read.text);
        fill(fileNotes, ...read.notes.map((text) => note(`${file.name}: ${sentence(text)}`)));
      }
    }

    async function printSheets(): Promise<void> {
      const page = await saving.run<Blob>(request("print"), true);
      return page && print(page);
    }

    const examples = Object.entries(EXAMPLES).map(([name, text]) =>
      button(name, () => fields.set("dice", text), "quiet"),
    );
    const input = card(
      "Your dice",
      fields.lines("dice", "Dice", 7),
      reading.element,
      notes,
      box("row", "Try", ...examples),
      box(
        "row",
        fields.number("rolls", "Rolls to add up", { min: 1, max: 100_000, required: true }),
        fields.choice("beats", "To beat a die", BEATS),
      ),
      box(
        "row",
        fileChooser("Open a file", lifetime, open),
        button("Print a lesson", printSheets),
        button("Download CSV", () => saving.download("odds.csv", request("csv"))),
      ),
      saving.element,
      fileNotes,
      folded(
        "How a file is read",
        box("row", fields.choice("layout", "Dice are in", LAYOUTS), fields.text("sheet", "Sheet")),
      ),
    );
    fill(
      results,
      ...parts.map(({ heading, task, content }) => card(heading, task.element, content)),
    );
    void update();
    return [box("split", input, results)];
  },
};
