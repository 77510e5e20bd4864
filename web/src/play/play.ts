/** A game against loopwise. The user's moves are part of the work, so a reload or a link resumes it. */

import type { Engine } from "../engine/engine";
import type { Move, Turn, View } from "../engine/protocol";
import { box, button, element, fill, note } from "../ui/dom";
import { Fields } from "../ui/fields";
import { Task } from "../ui/task";
import type { Work } from "../work/work";
import { Board } from "./board";
import { Pointing } from "./pointing";

export const PLAY_DEFAULTS = { level: "5", first: "user" };

const LEVELS = { 1: "1, a beginner", 2: "2", 3: "3", 4: "4", 5: "5, perfect" };
const MILLISECONDS_A_STEP = 550;
const MOST_LINES_IN_THE_LOG = 200;

const pause = (): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, MILLISECONDS_A_STEP));

export class Play {
  readonly element: HTMLElement;
  readonly #task: Task;
  readonly #board = new Board((cell) => this.#point(cell));
  readonly #status = element("p", { class: "status", role: "status", tabindex: -1 });
  readonly #prospect = box("prospect");
  readonly #moves = element("div", { class: "moves", role: "group", "aria-label": "Your moves" });
  readonly #log = element("div", {
    class: "log",
    role: "log",
    "aria-label": "The game so far",
    tabindex: 0,
  });
  readonly #review = box("review");
  #turn?: Turn;
  #view?: View;
  #pointing = new Pointing([]);

  constructor(
    engine: Engine,
    private readonly work: Work,
  ) {
    this.#task = new Task(engine);
    const setUp = new Fields(work, () => this.begin());
    const options = new Fields(work, () => this.#draw());
    const controls = box(
      "row",
      button("Undo", () => this.#goOn(this.#made().slice(0, -1), false)),
      button(
        "Hint",
        () => (this.#status.textContent = this.#turn?.hint ?? "There is no move to make."),
      ),
      button("New game", () => this.begin()),
    );
    const side = box(
      "stack",
      this.#status,
      this.#prospect,
      this.#moves,
      this.#review,
      controls,
      options.tick("values", "Show what each move is worth"),
      box(
        "row",
        setUp.choice("level", "Level", LEVELS),
        setUp.choice("first", "First to move", { user: "You", machine: "loopwise" }),
      ),
      this.#log,
      this.#task.element,
    );
    this.element = box("play", this.#board.element, side);
    void (work.get("seed") ? this.#goOn(this.#made(), false) : this.begin());
  }

  /** Starts a new game, with new dice. */
  begin(): Promise<void> {
    this.work.set("seed", String(crypto.getRandomValues(new Uint32Array(1))[0]));
    return this.#goOn([], true);
  }

  #made(): number[] {
    return this.work.get("moves").split(" ").filter(Boolean).map(Number);
  }

  #point(cell: number): void {
    const move = this.#pointing.point(cell);
    if (move) {
      this.#make(move);
    } else {
      this.#draw();
    }
  }

  #make(move: Move): void {
    if (this.#moves.contains(document.activeElement)) {
      this.#status.focus({ preventScroll: true });
    }
    void this.#goOn([...this.#made(), move.number], true);
  }

  /** Plays up to the user's next choice after these moves. */
  async #goOn(moves: number[], showsEachStep: boolean): Promise<void> {
    this.work.set("moves", moves.join(" "));
    this.#turn = undefined;
    this.#pointing = new Pointing([]);
    fill(this.#moves);
    fill(this.#review);
    const turn = await this.#task.run<Turn>({
      about: "game",
      ask: "play",
      position: this.work.get("position") || undefined,
      is_user_first: this.work.get("first") === "user",
      level: Number(this.work.get("level")),
      seed: Number(this.work.get("seed")),
      moves,
    });
    if (turn) {
      this.#turn = turn;
      await this.#showSteps(turn, showsEachStep && !matchMedia("(prefers-reduced-motion)").matches);
    }
  }

  async #showSteps(turn: Turn, pauses: boolean): Promise<void> {
    const lines = [...turn.earlier];
    for (const [step, frame] of turn.frames.entries()) {
      if (pauses && step > 0) {
        await pause();
      }
      if (this.#turn !== turn) {
        return;
      }
      lines.push(...frame.lines);
      this.#writeLog(lines.slice(-MOST_LINES_IN_THE_LOG));
      this.#view = frame.view;
      this.#pointing = new Pointing(frame.view.moves);
      this.#status.textContent = [
        ...frame.lines,
        frame.view.is_users_turn ? "Your move." : "",
      ].join(" ");
      this.#draw();
    }
    if (this.#view?.is_over) {
      fill(this.#review, ...turn.review.map((line) => element("p", {}, line)));
    }
  }

  /** Lines that are there already are left, so that a screen reader says only the new ones. */
  #writeLog(lines: string[]): void {
    const shown = [...this.#log.children];
    const firstChange = shown.findIndex((line, place) => line.textContent !== lines[place]);
    const kept = firstChange < 0 ? shown.length : firstChange;
    shown.slice(kept).forEach((line) => line.remove());
    this.#log.append(...lines.slice(kept).map((line) => element("p", {}, line)));
    this.#log.scrollTop = this.#log.scrollHeight;
  }

  #draw(): void {
    const view = this.#view;
    if (!view) {
      return;
    }
    const showsValues = this.work.get("values") !== "";
    this.#board.show(view, this.#pointing.chosen, this.#pointing.open());
    fill(
      this.#prospect,
      view.win_chance !== null &&
        element("meter", { value: view.win_chance, "aria-label": "Your chance of winning" }),
      (showsValues || view.win_chance !== null) && note(view.prospect),
    );
    const moveButton = (move: Move): HTMLElement => {
      const label = element(
        "span",
        {},
        move.name,
        showsValues && element("small", {}, ` ${move.worth}`),
      );
      return button(label, () => this.#make(move));
    };
    fill(this.#moves, ...this.#pointing.candidates().map(moveButton));
  }
}
