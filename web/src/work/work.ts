/** What the user has typed and chosen on one screen. */

import { type Values, asValues, fragment } from "./links";

const key = (route: string): string => `loopwise:${route}`;

function stored(route: string): Values {
  try {
    return asValues(JSON.parse(localStorage.getItem(key(route)) ?? "{}")) ?? {};
  } catch {
    return {};
  }
}

/** Their own work is kept in the browser. Work from a link stays in the address, and so overwrites nothing. */
export class Work {
  /** It is called if the browser refuses to keep the work. */
  onUnsaved = (): void => {};
  readonly #values: Values;
  readonly #isShared: boolean;

  constructor(
    private readonly route: string,
    private readonly lifetime: AbortSignal,
    defaults: Values,
    shared?: Values,
  ) {
    this.#values = { ...defaults, ...(shared ?? stored(route)) };
    this.#isShared = shared !== undefined;
  }

  get(name: string): string {
    return this.#values[name] ?? "";
  }

  /** An empty field has none. */
  number(name: string): number | undefined {
    return this.get(name) === "" ? undefined : Number(this.get(name));
  }

  set(name: string, value: string): void {
    this.#values[name] = value;
    if (this.#isShared) {
      void this.#putInAddress();
    } else {
      this.keep();
    }
  }

  /** Makes it the user's own work on this screen. */
  keep(): void {
    try {
      localStorage.setItem(key(this.route), JSON.stringify(this.#values));
    } catch {
      this.onUnsaved();
    }
  }

  async link(): Promise<string> {
    return new URL(await fragment(this.route, this.#values), location.href).href;
  }

  async #putInAddress(): Promise<void> {
    const before = JSON.stringify(this.#values);
    const link = await this.link();
    if (!this.lifetime.aborted && before === JSON.stringify(this.#values)) {
      history.replaceState(null, "", link);
    }
  }
}

/** Opens another screen with some values, as a link would. */
export async function openWith(route: string, values: Values): Promise<void> {
  location.hash = await fragment(route, values);
}
