/** What the two contest problems share: an input, the judge's output, and a check of the user's own. */

import { Engine } from "../engine/engine";
import type { Judgement } from "../engine/protocol";
import { box, button, card, element, fill, folded, note, verbatim } from "../ui/dom";
import { Fields } from "../ui/fields";
import { download } from "../ui/files";
import { report } from "../ui/report";
import { Task } from "../ui/task";
import type { Work } from "../work/work";

const MOST_SHOWN = 5000;

export function problemMenu(current: "ring" | "third-die"): HTMLElement {
  const link = (route: string, text: string) =>
    element("a", { href: `#${route}`, "aria-current": route === current && "page" }, text);
  return element(
    "nav",
    { "aria-label": "Problems" },
    link("ring", "The ring game"),
    link("third-die", "The third die"),
  );
}

/** `onAnswer` is called for each new input, with its answer if it has one. */
export function judge(
  ask: "ring" | "third-die",
  work: Work,
  lifetime: AbortSignal,
  onAnswer: (judgement: Judgement | undefined) => void,
): HTMLElement {
  const engine = new Engine(lifetime);
  const task = new Task(engine);
  const output = box("stack");
  const verdict = element("div", { "aria-live": "polite" });

  async function update(): Promise<void> {
    engine.interrupt();
    const answer = await task.run<Judgement>({
      about: "judge",
      ask,
      input: work.get("input"),
      claim: work.get("claim"),
    });
    fill(output, answer && shown(answer.output));
    fill(
      verdict,
      answer?.verdict &&
        (answer.verdict.length > 0 ? report(answer.verdict) : note("Your output is right.")),
    );
    onAnswer(answer);
  }

  const fields = new Fields(work, update);
  const claim = folded("Check your own output", fields.lines("claim", "Your output", 3), verdict);
  claim.open = work.get("claim") !== "";
  void update();
  return card("The judge", fields.lines("input", "Input", 5), task.element, output, claim);
}

function shown(output: string): HTMLElement {
  const text = verbatim(output.slice(0, MOST_SHOWN));
  text.classList.add("output");
  return box(
    "",
    element("h3", {}, "Output"),
    text,
    output.length > MOST_SHOWN && note("That is only the start. The download has it all."),
    button("Download output", () => download("output.txt", output), "quiet"),
  );
}
