/** What surrounds every screen: the menu, the way to share it, and the licences. */

import { carried, unpack } from "./engine/packed";
import { box, button, element, fill, folded, verbatim } from "./ui/dom";
import type { Work } from "./work/work";

const MENU = { dice: "Dice", design: "Design", games: "Games", chance: "Chance", ring: "Contests" };

export function header(section: string): HTMLElement {
  const links = Object.entries(MENU).map(([route, name]) =>
    element("a", { href: `#${route}`, "aria-current": route === section && "page" }, name),
  );
  const home = element("a", { class: "brand", href: "#" }, "loopwise");
  return element("header", {}, home, element("nav", { "aria-label": "Main" }, ...links));
}

export function footer(): HTMLElement {
  const text = verbatim("");
  const licences = folded("Licences", text);
  const load = async (): Promise<void> =>
    fill(text, await new Response(unpack(carried("licences"))).text());
  licences.addEventListener("toggle", () => void load(), { once: true });
  const promise = element(
    "p",
    {},
    "This page is one file. It works with no network, so you can keep a copy.",
  );
  return element("footer", {}, promise, licences);
}

/** The link is shown too, since a browser may refuse the clipboard. */
export function shareButton(work: Work, messages: HTMLElement): HTMLElement {
  return button("Share", async () => {
    const link = await work.link();
    const field = element("input", {
      type: "text",
      readonly: true,
      value: link,
      "aria-label": "Link",
    });
    const words = element("span", { role: "status" }, "This link carries your work.");
    fill(messages, box("banner", words, field));
    field.focus();
    field.select();
    await navigator.clipboard?.writeText(link).then(
      () => (words.textContent = "Copied. This link carries your work."),
      () => {},
    );
  });
}

export function sharedBanner(route: string, work: Work): HTMLElement {
  const keep = (): void => {
    work.keep();
    location.replace(`#${route}`);
  };
  return box(
    "banner",
    element("span", {}, "This came from a link. Your own work here is untouched."),
    button("Keep this instead", keep),
    element("a", { href: `#${route}` }, "Back to my own"),
  );
}
