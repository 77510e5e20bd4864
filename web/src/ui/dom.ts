/** Makes elements. A string is always text, and never HTML. */

export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) {
      made.setAttribute(name, value === true ? "" : String(value));
    }
  }
  fill(made, ...children);
  return made;
}

/** Replaces what is in an element. */
export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

export function box(style: string, ...children: Child[]): HTMLDivElement {
  return element("div", { class: style }, ...children);
}

export function button(
  label: Child,
  action: () => unknown,
  style?: "primary" | "quiet",
): HTMLButtonElement {
  const made = element("button", { type: "button", class: style }, label);
  made.addEventListener("click", () => void action());
  return made;
}

export function card(heading: string, ...children: Child[]): HTMLElement {
  return element("section", { class: "card" }, element("h2", {}, heading), ...children);
}

export function folded(summary: string, ...children: Child[]): HTMLDetailsElement {
  return element("details", {}, element("summary", {}, summary), ...children);
}

export function note(text: string): HTMLElement {
  return element("p", { class: "note" }, text);
}

/** It may be too wide for the screen, so a keyboard must be able to scroll it. */
export function verbatim(text: string): HTMLElement {
  return element("pre", { tabindex: 0 }, text);
}

export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? "" : ".");
}
