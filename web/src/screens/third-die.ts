/** USACO's "Non-Transitive Dice". */

import { box, card, element, fill, note } from "../ui/dom";
import { report } from "../ui/report";
import { judge, problemMenu } from "./judge";
import type { Screen } from "./screen";

export const thirdDie: Screen = {
  title: "The third die",
  lead:
    "USACO’s “Non-Transitive Dice”: given two dice with four faces from 1 to 10, is there a third that closes a cycle? " +
    "The input is the number of cases, and then eight faces on a line for each.",
  section: "ring",
  defaults: { input: "3\n4 5 6 7 2 4 5 10\n2 2 2 2 1 1 1 1\n1 1 1 1 2 2 2 2\n" },
  build(work, lifetime) {
    const reasons = box("");
    const input = judge("third-die", work, lifetime, (answer) => {
      const cases = answer?.cases ?? [];
      const hasMore = answer && answer.output.trim().split("\n").length > cases.length;
      const items = cases.map((blocks) => element("li", {}, report(blocks)));
      fill(
        reasons,
        element("ol", {}, ...items),
        hasMore && note("The command explains the rest, with --explain."),
      );
    });
    return [problemMenu("third-die"), box("split", input, card("Why", reasons))];
  },
};
