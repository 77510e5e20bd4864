/** Labelled controls, each tied to one value of a screen's work. */

import type { Work } from "../work/work";
import { element } from "./dom";

const MILLISECONDS_TO_SETTLE = 120;

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

interface Limits {
  min: number;
  max: number;
  step?: "any";
  required?: boolean;
  placeholder?: string;
}

export class Fields {
  readonly #controls = new Map<string, Control>();
  #timer?: number;

  /** `onChange` is called once typing has paused. */
  constructor(
    private readonly work: Work,
    private readonly onChange: () => unknown = () => {},
  ) {}

  lines(name: string, label: string, rows: number, placeholder?: string): HTMLElement {
    const plain = { spellcheck: "false", autocapitalize: "off" };
    return this.#labelled(name, label, element("textarea", { rows, placeholder, ...plain }));
  }

  text(name: string, label: string, placeholder?: string): HTMLElement {
    const plain = { spellcheck: "false", autocapitalize: "off" };
    return this.#labelled(name, label, element("input", { type: "text", placeholder, ...plain }));
  }

  number(name: string, label: string, limits: Limits): HTMLElement {
    return this.#labelled(name, label, element("input", { type: "number", ...limits }));
  }

  /** `options` has each value with its label. */
  choice(name: string, label: string, options: Record<string, string>): HTMLElement {
    const items = Object.entries(options).map(([value, text]) =>
      element("option", { value }, text),
    );
    return this.#labelled(name, label, element("select", {}, ...items));
  }

  /** Its value is "on" or else empty. */
  tick(name: string, label: string): HTMLElement {
    const input = element("input", { type: "checkbox", checked: this.work.get(name) !== "" });
    input.addEventListener("input", () => this.#changed(name, input.checked ? "on" : ""));
    return element("label", { class: "tick" }, input, label);
  }

  /** Changes a value as though the user had. */
  set(name: string, value: string): void {
    this.#controls.get(name)!.value = value;
    this.#changed(name, value);
  }

  /** What is wrong with the first number on show that is missing or out of range. */
  fault(): string | undefined {
    const control = [...this.#controls.values()].find(
      (control) => !control.validity.valid && !control.closest("[hidden]"),
    );
    return (
      control && `${control.labels?.[0]?.firstChild?.textContent}: ${control.validationMessage}`
    );
  }

  #labelled(name: string, label: string, control: Control): HTMLElement {
    control.value = this.work.get(name);
    control.addEventListener("input", () => this.#changed(name, control.value));
    this.#controls.set(name, control);
    return element("label", { class: "field" }, element("span", {}, label), control);
  }

  #changed(name: string, value: string): void {
    this.work.set(name, value);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.onChange, MILLISECONDS_TO_SETTLE);
  }
}
