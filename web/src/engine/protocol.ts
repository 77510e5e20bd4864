/** What may be asked of `crates/web`, and what it replies. */

export type Form = "blocks" | "json" | "page";

export type DiceSource =
  { text: string; layout?: string } | { file: File; sheet: string; layout?: string };

export type GameSource =
  { name: string } | { rules: string } | { ring: string } | { file: File; format?: string };

export type DiceRequest = DiceSource & {
  ask: "notes" | "text" | "odds" | "show" | "pick" | "print" | "csv";
  rolls?: number;
  beats?: string;
  form?: Form;
};

export interface DesignRequest {
  goal: string;
  dice: number;
  faces?: number;
  chart: string;
  beats: string;
  seconds: number;
  range?: [number, number];
  link?: [string, string];
  demands: string[];
  reverses_at?: number;
  keep: string;
}

export type GameRequest =
  | { ask: "list" | "table" | "csv" }
  | { ask: "rules"; file: File }
  | ({ ask: "preview" | "check" | "solve" } & GameSource)
  | { ask: "query" | "report"; position?: string; form: Form }
  | { ask: "puzzles"; plies: number; count: number; form: Form }
  | {
      ask: "play";
      position?: string;
      is_user_first: boolean;
      level: number;
      seed: number;
      moves: number[];
    };

export type JudgeRequest =
  | { ask: "ring" | "third-die"; input: string; claim: string }
  | { ask: "ring-picture"; input: string; rounds?: number };

export type Request =
  | ({ about: "dice" } & DiceRequest)
  | ({ about: "design" } & DesignRequest)
  | ({ about: "game" } & GameRequest)
  | ({ about: "judge" } & JudgeRequest);

export interface Column {
  heading: string;
  is_numeric: boolean;
  has_bars: boolean;
}

export interface Figure {
  caption: string[];
  svg: string | null;
}

export type Block =
  | { kind: "heading" | "line" | "diagram"; text: string }
  | { kind: "table"; columns: Column[]; rows: string[][] }
  | { kind: "figures"; figures: Figure[] }
  | { kind: "chart"; svg: string }
  /** What follows gives away the answers to what came before. */
  | { kind: "fold" };

export interface Failure {
  message: string;
  /** The line and the column of a fault in a rules file, from 1. */
  place?: [number, number] | null;
  /** What to run instead, if the work is too much for a browser. */
  command?: string | null;
}

export interface Answer {
  blocks: Block[];
  svg: string | null;
}

export interface DiceText {
  text: string;
  notes: string[];
}

export interface Design extends Answer {
  text: string | null;
}

export interface GameList {
  games: { name: string; rules: string }[];
}

export interface Preview {
  svg: string | null;
  is_too_large: boolean;
}

export interface Check extends Answer {
  rules: string | null;
  refusal: Failure | null;
}

export interface Solved {
  has_chance: boolean;
  is_table: boolean;
  /** Where to begin, if the game has no start. */
  fallback_start: string | null;
  notes: string[];
}

export interface Cell {
  description: string;
  centre: [number, number];
  size: number;
}

export interface Move {
  number: number;
  name: string;
  worth: string;
  /** The cells to point at, in order. */
  cells: number[];
}

export interface View {
  position: string;
  is_users_turn: boolean;
  is_over: boolean;
  board:
    | { kind: "picture"; svg: string; caption: string[]; cells: Cell[] }
    | { kind: "text"; text: string }
    | null;
  moves: Move[];
  prospect: string;
  win_chance: number | null;
}

export interface Turn {
  /** What was said before the user's last move. */
  earlier: string[];
  /** Each step from that move on. */
  frames: { lines: string[]; view: View }[];
  hint: string | null;
  review: string[];
}

export interface Judgement {
  output: string;
  /** Why the user's own output is wrong. It is empty if that is right, and null if there is none. */
  verdict: Block[] | null;
  /** For a ring, the last round that settles a position. */
  rounds?: number;
  /** For the third die, the reasons for the first answers. */
  cases?: Block[][];
}

export type ToWorker = { module: WebAssembly.Module } | { request: Request; isDownload: boolean };

export type FromWorker =
  | { kind: "progress"; step: string; share?: number }
  | { kind: "reply"; reply: unknown }
  | { kind: "failure"; failure: Failure; isFatal: boolean };
