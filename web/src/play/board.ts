/** A board to point at, by mouse, by touch, or with the arrow keys and Enter. */

import type { Cell, View } from "../engine/protocol";
import { box, button, element, fill, verbatim } from "../ui/dom";
import { addressOf, sizeOf } from "../ui/picture";

const DIRECTIONS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const GREATEST_SCALE = 1.7;

export class Board {
  readonly element = box("board-area");
  readonly #picture = element("img", { class: "paper", alt: "" });
  readonly #board = element(
    "div",
    { class: "board", role: "group", "aria-label": "Board" },
    this.#picture,
  );
  #cells: Cell[] = [];
  /** They are kept from move to move, and so is the keyboard's place among them. */
  #buttons: HTMLButtonElement[] = [];

  constructor(private readonly onPoint: (cell: number) => void) {}

  /** `chosen` has the cells of a move that is part made, and `open` those that may come next. */
  show({ board, position }: View, chosen: number[], open: Set<number>): void {
    if (board?.kind !== "picture") {
      fill(this.element, verbatim(board?.text ?? `At ${position}`));
      return;
    }
    this.#cells = board.cells;
    if (this.#buttons.length !== board.cells.length) {
      this.#buttons = board.cells.map((_, index) => this.#cellButton(index));
      fill(this.#board, this.#picture, ...this.#buttons);
    }
    if (!this.element.contains(this.#board)) {
      fill(this.element, this.#board);
    }

    const { width, height } = sizeOf(board.svg);
    Object.assign(this.#picture, {
      src: addressOf(board.svg),
      alt: board.caption.join(". "),
      width,
      height,
    });
    this.#board.style.maxWidth = `min(${GREATEST_SCALE * width}px, ${(72 * width) / height}vh)`;
    board.cells.forEach(({ description, centre: [x, y], size }, index) => {
      const cell = this.#buttons[index]!;
      const percent = (share: number): string => `${100 * share}%`;
      Object.assign(cell.style, {
        left: percent(x / width),
        top: percent(y / height),
        width: percent(size / width),
      });
      cell.ariaLabel = open.has(index) ? `${description}, playable` : description;
      cell.ariaPressed = String(chosen.includes(index));
      cell.classList.toggle("open", open.has(index));
    });
  }

  #cellButton(index: number): HTMLButtonElement {
    const cell = button("", () => this.onPoint(index));
    cell.className = "cell";
    cell.tabIndex = index === 0 ? 0 : -1;
    cell.addEventListener("focus", () => {
      this.#buttons.forEach((other) => (other.tabIndex = other === cell ? 0 : -1));
    });
    cell.addEventListener("keydown", (event) => {
      const direction = DIRECTIONS[event.key];
      if (direction) {
        event.preventDefault();
        this.#buttons[this.#neighbour(index, direction)]?.focus();
      }
    });
    return cell;
  }

  /** The nearest cell in a direction, where straying aside counts double. */
  #neighbour(from: number, [across, down]: [number, number]): number {
    const [fromX, fromY] = this.#cells[from]!.centre;
    const costs = this.#cells.map(({ centre: [x, y] }) => {
      const ahead = (x - fromX) * across + (y - fromY) * down;
      const aside = Math.abs((x - fromX) * down + (y - fromY) * across);
      return ahead > 1 ? ahead + 2 * aside : Infinity;
    });
    const least = Math.min(...costs);
    return least === Infinity ? from : costs.indexOf(least);
  }
}
