/** The built-in games, each with its first board. */

import { Engine } from "../engine/engine";
import type { GameList } from "../engine/protocol";
import { box, element, fill } from "../ui/dom";
import { image } from "../ui/picture";
import { Task } from "../ui/task";
import type { Screen } from "./screen";

/** The sizes of the games with dice that suit a browser. */
const WITH_DICE = {
  pig: "Roll as often as you dare. A 1 loses the turn’s total, and the first to bank 100 wins.",
  "pig:30": "The same, as a quick race to 30.",
  "ur:2":
    "The Royal Game of Ur, with two pieces a side. Race them home, and send the enemy’s back.",
  "ur:3": "The same, with three pieces a side.",
  "shut-the-box": "For one player. Roll the dice, and shut tiles that add up to them.",
};

export function isWithDice(name: string): boolean {
  const family = (game: string) => game.split(":")[0];
  return Object.keys(WITH_DICE).some((game) => family(game) === family(name));
}

function tile(href: string, heading: string, text: string, picture?: HTMLElement): HTMLElement {
  return element(
    "a",
    { class: "card tile", href },
    picture,
    element("h2", {}, heading),
    element("p", {}, text),
  );
}

function gameTile(engine: Engine, name: string, text: string): HTMLElement {
  const picture = box("thumbnail");
  engine.ask<string | null>({ about: "game", ask: "board", name }).then(
    (svg) => fill(picture, svg && image(svg, "")),
    // The tile serves without its picture, and the game's own screen says what is wrong.
    () => {},
  );
  return tile(`#game/${name}`, name, text, picture);
}

export const games: Screen = {
  title: "Games",
  lead: "Choose one, and it is solved here and now. Then play it, read its report, or try its puzzles.",
  section: "games",
  build(_, lifetime) {
    const engine = new Engine(lifetime);
    const task = new Task(engine);
    const gallery = box("tiles gallery");
    void task.run<GameList>({ about: "game", ask: "list" }).then((list) => {
      const plain = list?.games.filter(({ name }) => !isWithDice(name)) ?? [];
      fill(gallery, ...plain.map(({ name, rules }) => gameTile(engine, name, rules)));
    });
    const own = box(
      "tiles",
      tile("#rules", "Write your own", "A rules file, with its board drawn as you write."),
      tile("#file", "Open a file", "A graph, a rules file, or a table that the command made."),
    );
    return [own, task.element, gallery];
  },
};

export const chance: Screen = {
  title: "Games of chance",
  lead: "Play against the best strategy there is, and see what each of your choices costs.",
  section: "chance",
  build(_, lifetime) {
    const engine = new Engine(lifetime);
    return [
      box(
        "tiles gallery",
        ...Object.entries(WITH_DICE).map(([name, text]) => gameTile(engine, name, text)),
      ),
    ];
  },
};
