/** Solves a game, and then offers all that can be done with its solution. */

import { Engine } from "../engine/engine";
import type { Block, Form, GameRequest, GameSource, Request, Solved } from "../engine/protocol";
import { type Child, box, button, fill, note, sentence } from "../ui/dom";
import { Fields } from "../ui/fields";
import { print } from "../ui/files";
import { report } from "../ui/report";
import { tabs } from "../ui/tabs";
import { Task } from "../ui/task";
import type { Work } from "../work/work";
import { PLAY_DEFAULTS, Play } from "./play";

export const SOLVING_DEFAULTS = { ...PLAY_DEFAULTS, plies: "3", count: "6" };

export class Solving {
  readonly element: HTMLElement;
  readonly #engine: Engine;
  readonly #task: Task;
  readonly #result = box("stack");

  constructor(
    private readonly work: Work,
    lifetime: AbortSignal,
  ) {
    this.#engine = new Engine(lifetime);
    this.#task = new Task(this.#engine);
    this.element = box("", this.#task.element, this.#result);
  }

  /** Forgets the solution, and frees its memory. */
  clear(): void {
    this.#engine.setUp = undefined;
    this.#engine.stop();
    this.#task.clear();
    fill(this.#result);
  }

  /** Forgets the game in play too, which wouldn't fit other rules. */
  forget(): void {
    this.clear();
    this.work.set("moves", "");
    this.work.set("position", "");
  }

  async solve(source: GameSource): Promise<void> {
    this.clear();
    const request: Request = { about: "game", ask: "solve", ...source };
    const solved = await this.#task.run<Solved>(request);
    if (solved) {
      this.#engine.setUp = request;
      this.#show(solved);
    } else if (this.#task.hasEndedBadly) {
      fill(
        this.#result,
        box(
          "row",
          button("Try again", () => this.solve(source)),
        ),
      );
    }
  }

  #show(solved: Solved): void {
    if (solved.fallback_start !== null && this.work.get("position") === "") {
      this.work.set("position", solved.fallback_start);
    }
    const panels = box("");
    const build = (): void => {
      const position = this.work.get("position") || undefined;
      const builders = {
        Play: () => new Play(this.#engine, this.work).element,
        Answer: () => this.#question("answer", (form) => ({ ask: "query", position, form })),
        Report: () => this.#question("report", (form) => ({ ask: "report", position, form })),
        ...(solved.has_chance ? {} : { Puzzles: () => this.#puzzles() }),
        Download: () => this.#downloads(solved),
      };
      fill(panels, tabs("The solved game", builders));
    };
    const fields = new Fields(this.work, () => {
      this.work.set("moves", "");
      build();
    });
    build();
    const notes = solved.notes.map((text) => note(sentence(text)));
    const hint = solved.fallback_start === null ? "the usual start" : "a position’s name";
    const start = fields.text("position", "Start from", hint);
    fill(this.#result, ...notes, box("card stack", panels, start));
  }

  #question(name: string, request: (form: Form) => GameRequest): HTMLElement {
    const task = new Task(this.#engine);
    const answer = box("stack");
    const whole = (form: Form): Request => ({ about: "game", ...request(form) });
    const printPage = async (): Promise<void> => {
      const page = await task.run<Blob>(whole("page"), true);
      return page && print(page);
    };
    const ask = async (): Promise<void> => {
      fill(answer);
      const blocks = await task.run<Block[]>(whole("blocks"));
      const buttons: Child[] = [
        button("Print", printPage),
        button("Download page", () => task.download(`${name}.html`, whole("page"))),
        button("Download JSON", () => task.download(`${name}.json`, whole("json"))),
      ];
      fill(
        answer,
        blocks && report(blocks),
        box("row", ...(blocks ? buttons : [button("Try again", ask)])),
      );
    };
    void ask();
    return box("", answer, task.element);
  }

  #puzzles(): HTMLElement {
    const sheet = box("");
    const find = (): void => {
      const [plies, count] = [Number(this.work.get("plies")), Number(this.work.get("count"))];
      const fault = fields.fault();
      fill(
        sheet,
        fault
          ? note(fault)
          : this.#question("puzzles", (form) => ({ ask: "puzzles", plies, count, form })),
      );
    };
    const fields = new Fields(this.work, find);
    const settings = box(
      "row",
      fields.number("plies", "Won in so many plies", { min: 1, max: 9999, required: true }),
      fields.number("count", "How many", { min: 1, max: 48, required: true }),
    );
    find();
    return box("stack", settings, sheet);
  }

  #downloads({ is_table }: Solved): HTMLElement {
    const task = new Task(this.#engine);
    return box(
      "stack",
      note("A table opens here or in the command with no solve, as in: loopwise play game.lw"),
      box(
        "row",
        !is_table &&
          button("Download table", () => task.download("game.lw", { about: "game", ask: "table" })),
        button("Download CSV", () => task.download("game.csv", { about: "game", ask: "csv" })),
      ),
      task.element,
    );
  }
}
