/** Dice designed to a brief. */

import { Engine } from "../engine/engine";
import type { Design, DesignRequest } from "../engine/protocol";
import { box, button, card, fill, folded, note } from "../ui/dom";
import { Fields } from "../ui/fields";
import { print } from "../ui/files";
import { chart } from "../ui/picture";
import { report } from "../ui/report";
import { Task } from "../ui/task";
import { type Work, openWith } from "../work/work";
import { BEATS } from "./dice";
import type { Screen } from "./screen";

const GOALS = {
  cycle: "The strongest cycle",
  chart: "A chart of who beats whom",
  "go-first": "Go-first dice",
};
const DEMANDS = {
  "no-ties": "No ties",
  "no-constant": "No die with just one value",
  "equal-means": "Equal means",
  "each-once": "Each number once",
  strongest: "The strongest links",
};
const FACE = { min: -1e9, max: 1e9, placeholder: "any" };
const PERCENTAGE = { min: 0, max: 100, step: "any", placeholder: "any" } as const;

function brief(work: Work): DesignRequest {
  const highest = work.number("highest");
  const [weakest, strongest] = [work.get("least-link"), work.get("most-link")];
  return {
    goal: work.get("goal"),
    dice: work.number("count") ?? 0,
    faces: work.number("faces"),
    chart: work.get("chart"),
    beats: work.get("beats"),
    seconds: Number(work.get("seconds")),
    range: highest === undefined ? undefined : [work.number("lowest") ?? 1, highest],
    link: weakest || strongest ? [weakest || "0", strongest || "100"] : undefined,
    demands: Object.keys(DEMANDS).filter((demand) => work.get(demand)),
    reverses_at: work.number("reverses-at"),
    keep: work.get("keep"),
  };
}

export const design: Screen = {
  title: "Design dice",
  lead: "Say what you need. loopwise checks each design, and says whether it is proved the best.",
  section: "design",
  defaults: {
    goal: "cycle",
    count: "3",
    faces: "6",
    chart: "rock,scissors\nscissors,paper\npaper,rock",
    beats: "more-often",
    seconds: "10",
  },
  build(work, lifetime) {
    const engine = new Engine(lifetime);
    const task = new Task(engine);
    const result = box("stack", note("Your dice will be here."));
    const fields = new Fields(work, showWhatApplies);

    async function printNets(text: string): Promise<void> {
      const page = await task.run<Blob>(
        { about: "dice", ask: "print", text, beats: work.get("beats") },
        true,
      );
      return page && print(page);
    }

    async function search(): Promise<void> {
      engine.interrupt();
      fill(result);
      const lacksAnEnd = work.get("lowest") && !work.get("highest");
      const fault =
        fields.fault() ??
        (lacksAnEnd && "a lowest face needs a highest one too; give both, or neither");
      const found = fault
        ? task.fail({ message: fault })
        : await task.run<Design>({ about: "design", ...brief(work) });
      if (found) {
        const { svg, blocks, text } = found;
        const compare = (dice: string) =>
          button("See all the odds", () => openWith("dice", { dice, beats: work.get("beats") }));
        const next =
          text &&
          box(
            "row",
            compare(text),
            button("Print them", () => printNets(text)),
          );
        fill(result, report(blocks), svg && chart(svg, "Who beats whom", "design.svg"), next);
      }
    }

    const count = fields.number("count", "How many dice", { min: 2, max: 100, required: true });
    const links = fields.lines("chart", "A winner and a loser on each line", 5);
    const constraints = box(
      "stack",
      box(
        "row",
        fields.number("lowest", "Lowest face", FACE),
        fields.number("highest", "Highest face", FACE),
      ),
      box("", ...Object.entries(DEMANDS).map(([name, label]) => fields.tick(name, label))),
      folded(
        "More constraints",
        box(
          "row",
          fields.number("least-link", "Links win at least, %", PERCENTAGE),
          fields.number("most-link", "And at most, %", PERCENTAGE),
        ),
        fields.number("reverses-at", "Every link reverses at so many rolls", { min: 2, max: 10 }),
        fields.lines("keep", "Dice to keep", 2, "A=1,4,4,4,4,4"),
        fields.choice("beats", "To beat a die", BEATS),
      ),
    );

    function showWhatApplies(): void {
      count.hidden = work.get("goal") === "chart";
      links.hidden = work.get("goal") !== "chart";
      constraints.hidden = work.get("goal") === "go-first";
    }

    showWhatApplies();
    const form = card(
      "The brief",
      fields.choice("goal", "What to design", GOALS),
      links,
      box(
        "row",
        count,
        fields.number("faces", "Faces on each", { min: 1, max: 1000, placeholder: "fewest" }),
      ),
      constraints,
      box(
        "row",
        fields.number("seconds", "Seconds to search", { min: 1, max: 3600, required: true }),
        button("Design", search, "primary"),
      ),
    );
    return [box("split", form, card("The design", task.element, result))];
  },
};
