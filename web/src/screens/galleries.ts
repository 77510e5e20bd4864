/** The built-in games, each with its first board. */

import { Engine } from "../engine/engine";
import type { GameList, Preview } from "../engine/protocol";
import { box, element, fill } from "../ui/dom";
import { image } from "../ui/picture";
import { Task } from "../ui/task";
import type { Screen } from "./screen";

/** The sizes of the games with dice that suit a browser. */
const WITH_DICE: Record<string, string> = {
  pig: "Roll as often as you dare. A 1 loses the turn’s total, and the first to bank 100 wins.",
  "pig:30": "Pig as a quick race to 30. Roll as often as you dare, but a 1 loses the turn’s total.",
  "ur:2":
    "The Royal Game of Ur, with two pieces a side. Race them home, and send the enemy’s back.",
  "ur:3": "The Royal Game of Ur, with three pieces a side.",
  "shut-the-box": "For one player. Roll the dice, and shut tiles that add up to them.",
};

const family = (game: string) => game.split(":")[0];

export function isWithDice(name: string): boolean {
  return Object.keys(WITH_DICE).some((game) => family(game) === family(name));
}

/** The gallery's words for a game, if it is there. */
export async function introduction(engine: Engine, name: string): Promise<string | undefined> {
  const { games } = await engine.ask<GameList>({ about: "game", ask: "list" });
  return WITH_DICE[name] ?? games.find((game) => game.name === name)?.rules;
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
  const link = tile(`#game/${name}`, name, text, picture);
  engine.ask<Preview>({ about: "game", ask: "preview", name }).then(
    ({ svg, is_too_large }) => {
      fill(picture, svg && image(svg, ""));
      if (is_too_large) {
        link.append(element("small", { class: "badge" }, "Too large for a browser"));
      }
    },
    // The tile serves without its picture, and the game's own screen says what is wrong.
    () => {},
  );
  return link;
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
