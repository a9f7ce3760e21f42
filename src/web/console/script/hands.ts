// Nominations, defences and a count of hands, by the same rules as a ballot on phones.
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import type { Total } from "../../../games/mafia/events.ts";
import type { MafiaView } from "../../../games/mafia/parts.ts";
import { NOMINEES } from "../../../games/mafia/rules.ts";
import { leadersOf, mostVotes } from "../../../games/mafia/tally.ts";
import { narrationText } from "../../../text/mafia/narration/setting.ts";
import { eventsOf, livingOf, since } from "../../games/mafia/facts.ts";
import { buttons, type Cue, type Exhibit, oneOf, type Script } from "./cue.ts";
import type { Prompter } from "./prompter.ts";

export interface Day {
  readonly prompter: Prompter;
  readonly view: MafiaView;
  readonly cue: (key: string, cue: Omit<Cue, "id" | "time">) => Cue;
}

export interface Verdict {
  readonly target: Seat | null;
  readonly count?: Exhibit;
}

export function* showOfHands(day: Day): Script<Verdict> {
  const { prompter, view, cue } = day;
  const { text, screens, who, language } = prompter;
  const words = narrationText[language];
  const { rules } = view;
  const living = livingOf(view);
  let standing = view.phase === "vote" ? view.candidates : yield* accuse(day);
  const used = eventsOf(since(view, "day-began"), "tied").length;
  for (let revote = used; standing.length > 0; revote++) {
    const { totals, passes } = yield* count(day, standing, revote);
    const shown: Exhibit = { type: "totals", totals, passes };
    const leaders = leadersOf(totals);
    // M13
    if (passes >= mostVotes(totals)) return { target: null, count: shown };
    if (leaders.length === 1) return { target: at(leaders, 0), count: shown };
    // M14
    if (revote >= rules.revotes || living.length <= 2) {
      if (rules.tie === "nobody") return { target: null, count: shown };
      const drawn = yield cue("lot", {
        title: screens.beat.tied,
        say: [words.tied, words.byLot],
        aside: text.day.lotAside,
        ask: oneOf(leaders, { lot: text.day.drawLot }),
      });
      return { target: at(drawn, 0) };
    }
    yield cue(`tied/${revote}`, {
      title: screens.beat.tied,
      say: [words.tied, words.revote, words.between(leaders.map(who))],
      show: shown,
      ask: buttons(screens.vote.again),
    });
    standing = leaders;
  }
  return { target: null };
}

/** M8 to M11. With no nominations anyone may be voted for, so it asks which names are in the air. */
function* accuse({ prompter, view, cue }: Day): Script<readonly Seat[]> {
  const { text, screens, who, language } = prompter;
  const words = narrationText[language];
  const seats = livingOf(view);
  const { nominations, defence } = view.rules;
  if (seats.length <= NOMINEES) return seats;
  const marked = view.candidates;
  const anyone = (key: string): Cue =>
    cue(key, {
      title: text.day.whoIsAccused,
      say: [text.say.accuse],
      aside: text.day.tapAccused,
      ask: { type: "seats", seats, least: 1, most: seats.length, none: text.nobody },
    });
  if (nominations === "none") return yield anyone("accused");
  const isThree = nominations === "three";
  const least = isThree ? NOMINEES : 2;
  const named =
    view.phase === "defence"
      ? marked
      : yield cue("nominees", {
          title: screens.titles.nominate,
          say: [isThree ? words.nominateThree : words.backOne],
          aside: isThree ? text.day.tapThree : text.day.tapUpToThree,
          ask: {
            type: "seats",
            seats,
            least,
            most: NOMINEES,
            marked,
            none: isThree ? undefined : text.day.tooFew,
          },
        });
  if (named.length === 0) return yield anyone("accused");
  const spoken = view.speaker === undefined ? 0 : named.indexOf(view.speaker);
  for (const seat of defence ? named.slice(spoken) : []) {
    yield cue(`defence/${seat}`, {
      title: screens.titles.defence,
      say: [words.defend(who(seat))],
      show: { type: "players", seats: [seat] },
      ask: buttons(text.next),
    });
  }
  return named;
}

/** Nominee by nominee. Each player has one hand, and none is raised against its owner (M12). */
function* count(
  { prompter: { text, who }, view, cue }: Day,
  standing: readonly Seat[],
  revote: number,
): Script<{ totals: Total[]; passes: number }> {
  const voters = livingOf(view).length;
  const totals: Total[] = [];
  let left = voters;
  function* hands(key: Seat | "pass", title: string, say: string, most: number): Script<number> {
    if (most === 0) return 0;
    const aside = text.day.handsLeft(left);
    const [raised = 0] = yield cue(`hands/${revote}/${key}`, {
      title,
      say: [say],
      aside,
      ask: { type: "hands", most },
    });
    left -= raised;
    return raised;
  }
  for (const seat of standing) {
    const name = who(seat);
    const most = Math.min(left, voters - 1);
    totals.push({
      seat,
      votes: yield* hands(seat, text.day.handsFor(name), text.say.hands(name), most),
    });
  }
  const passes = view.rules.abstain
    ? yield* hands("pass", text.day.passes, text.say.passes, left)
    : 0;
  return { totals, passes };
}
