/** Shows the screen that the address names. */

import { footer, header, shareButton, sharedBanner } from "./frame";
import { design } from "./screens/design";
import { dice } from "./screens/dice";
import { chance, games } from "./screens/galleries";
import { builtInGame, gameFile } from "./screens/game";
import { home } from "./screens/home";
import { ring } from "./screens/ring";
import { rules } from "./screens/rules";
import type { Screen } from "./screens/screen";
import { thirdDie } from "./screens/third-die";
import { box, element, fill } from "./ui/dom";
import { holdDroppedFiles } from "./ui/files";
import { failureBox } from "./ui/task";
import { valuesInLink } from "./work/links";
import { Work } from "./work/work";

const BROKEN_LINK =
  "this link is damaged or cut short, so your own work is shown; ask for the whole link again";
const UNSAVED =
  "this browser won’t keep your work, so a reload would lose it; use Share to keep it as a link";

const SCREENS = new Map(
  Object.entries({
    "": home,
    dice,
    design,
    games,
    chance,
    rules,
    file: gameFile,
    ring,
    "third-die": thirdDie,
  }),
);

const root = box("page");
let visit = new AbortController();

function screenAt(route: string): Screen | undefined {
  const name = /^game\/([\w:-]{1,60})$/.exec(route)?.[1];
  return name ? builtInGame(name) : SCREENS.get(route);
}

async function showScreen(): Promise<void> {
  visit.abort();
  visit = new AbortController();
  const lifetime = visit.signal;

  const [asked = "", packed] = location.hash.slice(1).replaceAll(/%3A/gi, ":").split(/~|%7E/i);
  const found = screenAt(asked);
  const shared = found && packed !== undefined ? await valuesInLink(packed) : undefined;
  if (lifetime.aborted) {
    return;
  }
  const [route, screen] = found ? [asked, found] : ["", home];
  const isBroken = !found || (packed !== undefined && !shared);

  const messages = box("stack", isBroken && failureBox({ message: BROKEN_LINK }));
  const work = new Work(route, lifetime, screen.defaults ?? {}, shared);
  work.onUnsaved = () => fill(messages, failureBox({ message: UNSAVED }));

  const title = element("h1", { tabindex: -1 }, screen.title);
  const canShare = screen.defaults && !screen.isPrivate && screen !== home;
  const main = element(
    "main",
    { class: screen === home ? "stack home" : "stack" },
    shared && sharedBanner(route, work),
    box("title", title, canShare && shareButton(work, messages)),
    screen.lead && element("p", { class: "lead" }, screen.lead),
    messages,
    ...screen.build(work, lifetime),
  );
  const isFirst = !root.hasChildNodes();
  fill(root, header(screen.section), main, footer());
  document.title = screen === home ? "loopwise" : `${screen.title} · loopwise`;
  if (!isFirst) {
    scrollTo(0, 0);
    title.focus({ preventScroll: true });
  }
}

document.body.append(root);
holdDroppedFiles();
addEventListener("hashchange", () => void showScreen());
void showScreen();
