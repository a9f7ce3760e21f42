// One count of hands, for a lynching or an election.

import type { Seat } from "../../../../../engine/game.ts";
import { at } from "../../../../../engine/plain.ts";
import { mayVoteFor, totalsOf } from "../../../../../games/mafia/day/count.ts";
import { buttons, type Script } from "./cue.ts";
import type { Day } from "./daytime.ts";

export interface Poll {
  /** Tells this count's cues from those of another in the same step. */
  readonly key: string;
  readonly standing: readonly Seat[];
  /** Who else may be voted for, though nobody has named them yet. */
  readonly others?: readonly Seat[];
  readonly voters: readonly Seat[];
  readonly asksPasses?: boolean;
}

/** Whom a hand was raised for, or null for a pass. */
type Hand = Seat | null;

interface Shown {
  readonly standing: readonly Seat[];
  readonly hands: readonly Hand[];
}

/** Counts, and asks about every hand that stayed down, since a slip here puts a player out. */
export function* countHands(day: Day, first: Poll): Script<Shown> {
  const { prompter, view, cue } = day;
  let poll = first;
  let hands = yield* countAll(day, poll);
  for (let asked = 1; ; asked++) {
    const { key, standing, voters } = poll;
    // One who stands alone has nobody to raise a hand for.
    const able = voters.filter((seat) => standing.some((it) => mayVoteFor(view.rules, seat, it)));
    const missing = able.length - hands.length;
    if (missing <= 0) return { standing, hands };

    const others = (poll.others ?? []).filter((seat) => !standing.includes(seat));
    const way = yield* askAbout(day, { ...poll, others }, hands, missing);
    if (way === "without") return { standing, hands };
    if (way === "nobody") return { standing, hands: [...hands, ...Array(missing).fill(null)] };
    poll = { ...poll, key: `${first.key}.${asked}` };
    if (way === "again") {
      hands = yield* countAll(day, poll);
      continue;
    }
    const named = yield cue(`others/${key}`, {
      title: prompter.text.missing.who,
      aside: prompter.text.day.tapAccused,
      ask: { type: "seats", seats: others, least: 1, most: Math.min(missing, others.length) },
    });
    poll = { ...poll, standing: [...standing, ...named] };
    hands = yield* countFor(day, poll, named, hands);
  }
}

type Way = "again" | "another" | "nobody" | "without";

function* askAbout(day: Day, poll: Poll, hands: readonly Hand[], count: number): Script<Way> {
  const { missing: text } = day.prompter.text;
  const ways: Way[] = [
    "again",
    ...(poll.others?.length ? (["another"] as const) : []),
    ...(poll.asksPasses ? (["nobody"] as const) : []),
    "without",
  ];
  const passes = hands.filter((hand) => hand === null).length;
  const [index = 0] = yield day.cue(`missing/${poll.key}`, {
    title: text.title({ count }),
    say: [text.ask],
    show: { type: "totals", totals: totalsOf(poll.standing, hands), passes },
    ask: buttons(...ways.map((way) => text.ways[way])),
  });
  return at(ways, index);
}

function countAll(day: Day, poll: Poll): Script<Hand[]> {
  return countFor(day, poll, poll.asksPasses ? [...poll.standing, null] : poll.standing, []);
}

/** Name by name, on top of the hands that were raised `before`. */
function* countFor(
  { prompter: { text, who }, view, cue }: Day,
  { key, voters }: Poll,
  targets: readonly Hand[],
  before: readonly Hand[],
): Script<Hand[]> {
  const hands = [...before];
  for (const target of targets) {
    const left = voters.length - hands.length;
    const able = voters.filter((seat) => target === null || mayVoteFor(view.rules, seat, target));
    const most = Math.min(left, able.length);
    if (most === 0) continue;
    const name = target === null ? "" : who(target);
    const [raised = 0] = yield cue(`hands/${key}/${target ?? "pass"}`, {
      title: target === null ? text.day.passes : text.day.handsFor({ name }),
      say: [target === null ? text.say.passes : text.say.hands({ name })],
      aside: text.day.handsLeft({ count: left }),
      ask: { type: "hands", most },
    });
    hands.push(...Array<Hand>(raised).fill(target));
  }
  return hands;
}
