/** Codeforces 786A: the judge's output, the search round by round, and a game to play. */

import { Engine } from "../engine/engine";
import { SOLVING_DEFAULTS, Solving } from "../play/solving";
import { box, button, card, element, fill, note } from "../ui/dom";
import { chart } from "../ui/picture";
import { Task } from "../ui/task";
import { judge, problemMenu } from "./judge";
import type { Screen } from "./screen";

const MILLISECONDS_A_ROUND = 700;

/** The backward search, at any of its rounds. */
class Search {
  readonly element: HTMLElement;
  readonly #task: Task;
  readonly #picture = box("");
  readonly #slider = element("input", { type: "range", min: 0, "aria-label": "Round" });
  readonly #caption = element("p", { role: "status" });
  #input = "";
  #timer?: number;

  constructor(lifetime: AbortSignal) {
    this.#task = new Task(new Engine(lifetime));
    this.#slider.addEventListener("input", () => void this.#show(this.#slider.valueAsNumber));
    const controls = box(
      "row",
      button("Watch it solved", () => this.#watch(0)),
      this.#slider,
    );
    this.element = card(
      "Solved backwards",
      controls,
      this.#caption,
      this.#picture,
      this.#task.element,
    );
  }

  /** `rounds` is the last that settles a position. One more is shown, in which the rest are loops. */
  load(input: string, rounds: number): Promise<boolean> {
    this.#input = input;
    this.#slider.max = String(rounds + 1);
    return this.#show(rounds + 1);
  }

  async #watch(round: number): Promise<void> {
    if ((await this.#show(round)) && round < Number(this.#slider.max)) {
      this.#timer = setTimeout(() => void this.#watch(round + 1), MILLISECONDS_A_ROUND);
    }
  }

  async #show(round: number): Promise<boolean> {
    clearTimeout(this.#timer);
    this.#slider.valueAsNumber = round;
    const rounds = round < Number(this.#slider.max) ? round : undefined;
    const svg = await this.#task.run<string>({
      about: "judge",
      ask: "ring-picture",
      input: this.#input,
      rounds,
    });
    if (svg) {
      this.#caption.textContent = describe(rounds);
      fill(
        this.#picture,
        chart(svg, "The ring, with the positions that are settled so far", "ring.svg"),
      );
    }
    return svg !== undefined;
  }
}

function describe(round: number | undefined): string {
  if (round === undefined) {
    return "Nothing more can be settled, so every position that is left is a loop.";
  } else if (round === 0) {
    return "Round 0: whoever finds the token on the hole has lost.";
  }
  return round % 2 === 1
    ? `Round ${round}: a position is won if some step leads to a loss.`
    : `Round ${round}: a position is lost if every step leads to a win.`;
}

export const ring: Screen = {
  title: "The ring game",
  lead:
    "Codeforces 786A: two players push a token round a ring, and whoever pushes it into the hole wins. " +
    "The input is the number of cells, and then a count and the steps for each player.",
  section: "ring",
  defaults: { ...SOLVING_DEFAULTS, input: "5\n2 3 2\n3 1 2 3\n", position: "1/2" },
  build(work, lifetime) {
    const search = new Search(lifetime);
    const solving = new Solving(work, lifetime);
    const playing = box(
      "stack",
      element("h2", {}, "Play it"),
      note("A position is a cell and the player to move, such as 1/2."),
      solving.element,
    );
    let solved: string | undefined;

    const input = judge("ring", work, lifetime, (answer) => {
      search.element.hidden = playing.hidden = !answer;
      const ring = work.get("input");
      if (answer && ring !== solved) {
        if (solved !== undefined) {
          work.set("moves", "");
        }
        solved = ring;
        void search.load(ring, answer.rounds ?? 0);
        void solving.solve({ ring });
      }
    });
    return [problemMenu("ring"), box("split", input, search.element), playing];
  },
};
