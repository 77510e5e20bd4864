/** Panels of which one shows at a time. Each is built when it is first shown. */

import { box, button, element } from "./dom";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function tabs(label: string, builders: Record<string, () => HTMLElement>): HTMLElement {
  const entries = Object.entries(builders).map(([name, build], index) => {
    const tab = button(name, () => choose(index));
    tab.role = "tab";
    const panel = element("div", { role: "tabpanel", "aria-label": name });
    return { tab, panel, build };
  });
  let chosen = 0;

  function choose(index: number): void {
    chosen = index;
    entries.forEach(({ tab, panel, build }, other) => {
      tab.ariaSelected = String(other === index);
      tab.tabIndex = other === index ? 0 : -1;
      panel.hidden = other !== index;
      if (other === index && !panel.hasChildNodes()) {
        panel.append(build());
      }
    });
  }

  const list = element(
    "div",
    { role: "tablist", "aria-label": label },
    ...entries.map(({ tab }) => tab),
  );
  list.addEventListener("keydown", ({ key }) => {
    const step = STEPS[key];
    if (step) {
      choose((chosen + step + entries.length) % entries.length);
      entries[chosen]?.tab.focus();
    }
  });
  choose(0);
  return box("tabs", list, ...entries.map(({ panel }) => panel));
}
