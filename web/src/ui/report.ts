/** Lays out the parts of a report. */

import type { Block, Column, Figure } from "../engine/protocol";
import { box, element, folded, verbatim } from "./dom";
import { chart, image } from "./picture";

/** A longer cell is wrapped, so that the columns after it stay in view. */
const LONGEST_LINE = 48;

export function report(blocks: Block[]): HTMLElement {
  const fold = blocks.findIndex((block) => block.kind === "fold");
  if (fold >= 0) {
    return box(
      "",
      report(blocks.slice(0, fold)),
      folded("Show the solutions", report(blocks.slice(fold + 1))),
    );
  }
  return box("report", ...blocks.map(part));
}

function part(block: Block): HTMLElement | undefined {
  switch (block.kind) {
    case "heading":
      return element("h3", {}, block.text);
    case "line":
      return element("p", {}, block.text);
    case "diagram":
      return verbatim(block.text);
    case "table":
      return table(block.columns, block.rows);
    case "figures":
      return box("figures", ...block.figures.map(figure));
    case "chart":
      return chart(block.svg, "A chart of the figures beside it", "chart.svg");
    case "fold":
      return undefined;
  }
}

function table(columns: Column[], rows: string[][]): HTMLElement {
  const style = (column: number) => ({ class: columns[column]?.is_numeric ? "number" : undefined });
  const headings = columns.map(({ heading }, column) =>
    element(heading ? "th" : "td", style(column), heading),
  );
  const cell = (text: string, column: number) => {
    const attributes = text.length > LONGEST_LINE ? { class: "wrapped" } : style(column);
    return element("td", attributes, columns[column]?.has_bars ? bar(text.length) : text);
  };
  const row = (cells: string[]) => element("tr", {}, ...cells.map(cell));
  const head = element("thead", {}, element("tr", {}, ...headings));
  return element(
    "div",
    { class: "scroll", tabindex: 0 },
    element("table", {}, head, element("tbody", {}, ...rows.map(row))),
  );
}

/** A terminal shows this as a row of hashes. */
function bar(length: number): HTMLElement {
  return element("div", { class: "bar", style: `width: ${0.3 * length}rem` });
}

function figure({ caption, svg }: Figure): HTMLElement {
  const lines = caption.map((line) => element("div", {}, line));
  return element(
    "figure",
    {},
    element("figcaption", {}, ...lines),
    svg && image(svg, `The board: ${caption.join(", ")}`),
  );
}
