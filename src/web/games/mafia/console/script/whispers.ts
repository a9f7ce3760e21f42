// What players learn without making a move: who was lynched, who their lover is, what their night's
// work found, and a change of role. Each is told to closed eyes whenever the room could think it
// due, so that the telling gives nothing away.

import type { Seat } from "../../../../../engine/game.ts";
import type { MafiaEvent } from "../../../../../games/mafia/events.ts";
import {
  hearersOf,
  isActOf,
  mayCharm,
  mayLink,
  maySucceed,
  mayTurn,
  reportersOf,
} from "../../../../../games/mafia/night/news.ts";
import { eventsOf, isDawn, isDeparture, seatsWhere } from "../../../../../games/mafia/reading.ts";
import { joined } from "../../../../../text/join.ts";
import { answerCue } from "./answers.ts";
import { buttons, playersOr, type Script } from "./cue.ts";
import { cueIn, eventsInWatch, type Lap, pretend, rouse, wake } from "./lap.ts";

/** The events that can follow a dawn's news, and so end it. */
const AFTER_DAWN: readonly MafiaEvent["type"][] = [
  "turn-began",
  "day-began",
  "night-fell",
  "showdown-began",
  "ended",
];

function endOfDawn(events: readonly MafiaEvent[], dawn: number): number {
  return events.findIndex(({ type }, index) => index > dawn && AFTER_DAWN.includes(type));
}

/** Once eyes are closed: what the day has brought. */
export function* atNightfall(lap: Lap): Script {
  const { view, prompter } = lap;
  const { events, round, findings } = view;
  const dawn = events.findLastIndex(isDawn);
  const fell = events.findLastIndex(({ type }) => type === "night-fell");
  // With real cards, those who were already out may have been entered after nightfall.
  const day = lap.guess ? events : events.slice(dawn < 0 ? 0 : endOfDawn(events, dawn), fell);
  if (maySucceed(view, day)) yield* tellChanges(lap, day);

  const lynched = eventsOf(day, "lynched").at(-1)?.seat;
  if (lynched === undefined) return;
  for (const role of hearersOf(view)) {
    wake(lap, role, prompter.calls.wake(role));
    const heard = findings.find((found) => found.round === round && found.target === lynched);
    if (heard) yield answerCue(lap, heard, "heard");
    else yield* pretend(lap, role);
  }
}

/** C11, C26: a removal in the night may have changed a role that has yet to be called. */
export function* afterRemoval(lap: Lap): Script {
  const events = eventsInWatch(lap.view);
  if (!lap.guess && maySucceed(lap.view, events)) yield* tellChanges(lap, events, "now/");
}

/** C12 */
export function* afterDusk(lap: Lap): Script {
  const { view, prompter } = lap;
  const { text, calls } = prompter;
  if (!mayLink(view)) return;
  rouse(lap, [text.say.touchLovers, calls.lovers], calls.loversSleep);
  const lovers = seatsWhere(view, ({ alive, lover }) => alive && lover === true);
  yield* touch(lap, "lovers", text.whisper.lovers, lovers);
}

/** C8, C11. `dawn` is the place among the view's events of the morning's first news. */
export function* atDawn(lap: Lap, dawn: number, round: number): Script {
  const { view, prompter } = lap;
  const { text, calls } = prompter;
  const { events } = view;
  const fell = events.findLastIndex(({ type }, index) => type === "night-fell" && index < dawn);
  const tonight = events.slice(fell, endOfDawn(events, dawn));
  // The table has not heard who died, and those who did still get their results.
  const goneSince = events.slice(dawn).flatMap((event) => (isDeparture(event) ? event.seat : []));
  const players = view.players.map((player, seat) =>
    goneSince.includes(seat) ? { ...player, alive: true } : player,
  );
  const night = { ...view, players, round };

  for (const role of reportersOf(night)) {
    wake(lap, role, text.say.report({ role: prompter.names[role].title }));

    const seat = eventsOf(tonight, "picked").find(({ act }) => isActOf(role, act))?.seat;
    const clue = view.clues.find((each) => each.round === round && each.seat === seat);
    if (clue) yield answerCue(lap, clue);
    else yield* pretend(lap, role);
  }
  if (mayCharm(night)) {
    rouse(lap, [text.say.touchCharmed, calls.charmed], calls.charmedSleep);
    const charmed = players.flatMap(({ alive, charmed }, seat) => (alive && charmed ? [seat] : []));
    yield* touch(lap, "charmed", text.whisper.charmed, charmed);
  }
  if (mayTurn(night) || maySucceed(night, tonight)) yield* tellChanges(lap, tonight);
}

function* touch(lap: Lap, key: string, title: string, seats: readonly Seat[]): Script {
  const { text } = lap.prompter;
  yield cueIn(lap, key, {
    title,
    aside: seats.length > 0 ? text.whisper.touch : text.whisper.touchNobody,
    show: playersOr(seats, "eyes-closed"),
    counts: true,
    ask: buttons(text.next),
  });
}

function* tellChanges(lap: Lap, events: readonly MafiaEvent[], key = ""): Script {
  const { text, who, all, names, language } = lap.prompter;
  const { players } = lap.view;
  rouse(lap, [text.say.touchChanged], text.say.changedSleep);
  const changes = eventsOf(events, "became").filter(({ seat }) => players[seat]?.alive);
  if (changes.length === 0) yield* touch(lap, `${key}unchanged`, text.whisper.unchanged, []);
  for (const [index, { seat, role }] of changes.entries()) {
    const name = who(seat);
    const partners = eventsOf(events, "joined").find((event) => event.seat === seat)?.partners;
    const living = partners?.filter((partner) => players[partner]?.alive) ?? [];
    yield cueIn(lap, `${key}became/${seat}`, {
      title: text.whisper.became({ name, role: names[role].one }),
      aside: joined(language, "sentences", [
        text.whisper.showRole({ name }),
        living.length > 0 && text.whisper.partners({ names: all(living) }),
        index < changes.length - 1 && text.whisper.oneByOne,
      ]),
      show: { type: "role", role },
      counts: true,
      ask: buttons(text.next),
    });
  }
}
