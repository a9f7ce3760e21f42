import type { RoleId, Side } from "../../../games/mafia/rules.ts";
import type { Names } from "../names/index.ts";

/** A role that wakes at night. */
export type Caller = RoleId;

/**
 * Tonight's names. A table's own may be singular or plural and must stand as typed, so no line
 * makes a verb agree with `place`, `gang` or `town`, or begins a sentence with one.
 */
export interface Setting {
  readonly place: string;
  readonly gang: string;
  readonly town: string;
  readonly names: Names;
}

/** What is said to closed eyes. No call depends on whether anyone is alive to answer it (M17). */
export interface Calls {
  readonly closeEyes: string;
  /** On the first night, for the mafia to learn each other's faces. */
  readonly meet: string;
  readonly wake: (role: Caller) => string;
  readonly sleep: (role: Caller) => string;
  readonly openEyes: string;
}

/** Only what is needed, in the theme's words. */
export interface Brisk {
  readonly night: (round: number) => string;
  readonly day: (round: number) => string;
  readonly killed: (who: string) => string;
  readonly quiet: string;
  readonly lynched: (who: string) => string;
  readonly spared: string;
}

/** Each list is drawn from without repeats, and `Brisk` takes over when one runs out. */
export interface Story {
  readonly opening: string;
  /** Said after `Brisk.night`, so none needs to say that it is night. */
  readonly nights: readonly string[];
  /** Said instead of `Brisk.killed`, so each must make the death plain, within a beat. */
  readonly discoveries: (who: string) => readonly string[];
  readonly quiets: readonly string[];
  readonly days: readonly string[];
  readonly lynchings: (who: string) => readonly string[];
  readonly endings: Readonly<Record<Side, string>>;
}

/** One theme's voice in one language. */
export interface Teller {
  /** Where a game is set if the table has named nowhere: one part from each list, joined. */
  readonly places: readonly (readonly string[])[];
  readonly brisk: (setting: Setting) => Brisk;
  readonly story: (setting: Setting) => Story;
  /** Where the theme's customs differ from everyone's. */
  readonly calls?: (setting: Setting) => Partial<Calls>;
}
