import type { Child } from "../ui/dom";
import type { Values } from "../work/links";
import type { Work } from "../work/work";

/** One of the page's screens. */
export interface Screen {
  title: string;
  /** A sentence under the title. */
  lead?: string;
  /** The route of the item in the menu that it belongs to. */
  section: string;
  /** The work that a newcomer starts with. A screen with none has nothing to share. */
  defaults?: Values;
  /** Whether its work can't go into a link, as with a file. */
  isPrivate?: boolean;
  /** `lifetime` is aborted when the user leaves. */
  build(work: Work, lifetime: AbortSignal): Child[];
}
