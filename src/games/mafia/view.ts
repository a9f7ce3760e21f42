import type { Result, Seat, Viewer } from "../../engine/game.ts";
import { standingOf } from "./day/nominations.ts";
import { accusationsLeft, talkLeft } from "./day/talk.ts";
import { votersIn } from "./day/votes.ts";
import type { Deck } from "./deck.ts";
import type { DatedClue, Finding, NightPick, RoleChange, Use } from "./events.ts";
import { isOnlooker } from "./ghosts.ts";
import { knowsVictim } from "./night/picks.ts";
import { type MafiaPlayer, playersFor } from "./players.ts";
import { type MafiaRules, NIGHT_ACTS, type Phase, type Watch, type WinningSide } from "./rules.ts";
import { isAlive, isOfPack, type Lapse, type MafiaState } from "./state.ts";
import { couldShoot, isDue } from "./turns.ts";

export interface MafiaScene {
  readonly game: "mafia";
  readonly rules: MafiaRules;
  readonly phase: Phase;
  readonly round: number;
  /** At night. */
  readonly watch?: Watch;
  /** In the late watch, for those who know it (C6). */
  readonly victim?: Seat | null;
  readonly deck: Deck;
  readonly players: readonly MafiaPlayer[];
  readonly captain: Seat | null;
  /** Those who stand so far, for a lynching or for captain. */
  readonly candidates: readonly Seat[];
  /** In a ballot: whom it waits for. */
  readonly voters?: readonly Seat[];
  readonly speaker?: Seat;
  /** Who speaks or has a last turn next, in order. Absent until a captain opens. */
  readonly speakers?: readonly Seat[];
  /** In `last`: whether the speaker may talk (C15). */
  readonly lastWords?: boolean;
  /** In `last`: whether the speaker might shoot, for all that the table knows (C13). */
  readonly couldShoot?: boolean;
  /** Tonight's standing picks, of every watch so far, that the viewer may see (M6). */
  readonly picks: readonly NightPick[];
  /** These four are the viewer's own, or everyone's for a viewer who sees all. */
  readonly findings: readonly Finding[];
  readonly clues: readonly DatedClue[];
  readonly changes: readonly RoleChange[];
  readonly spent: readonly Use[];
  /** What the nights lacked, as far as the viewer saw their picks. Absent while there is none. */
  readonly lapses?: readonly Lapse[];
  /** How many more claims and reports the viewer may make now, and how many accusations. */
  readonly talkLeft: number;
  readonly accusationsLeft: number;
  readonly result: (Result & { readonly side: WinningSide }) | null;
}

export function sceneOf(state: MafiaState, viewer: Viewer): MafiaScene {
  const { rules, round, deck, stage, captain } = state;
  const seesAll = stage.phase === "over" || isOnlooker(state, viewer);
  const seat = typeof viewer === "number" ? viewer : null;
  const own = <Item extends { readonly seat: Seat }>(items: readonly Item[]): readonly Item[] =>
    seesAll || items.length === 0 ? items : items.filter((item) => item.seat === seat);
  const picks = stage.phase === "night" ? picksFor(state, seat, seesAll) : NO_PICKS;
  const scene: { -readonly [Field in keyof MafiaScene]: MafiaScene[Field] } = {
    game: "mafia",
    rules,
    phase: stage.phase,
    round,
    deck,
    players: playersFor(state, seat, seesAll, picks),
    captain,
    candidates: candidatesOf(state),
    picks,
    findings: own(state.findings),
    clues: own(state.clues),
    changes: own(state.changes),
    spent: seesAll ? state.spent : spentAsBelieved(own([...state.spent, ...state.seemSpent])),
    talkLeft: seat === null ? 0 : talkLeft(state, seat),
    accusationsLeft: seat === null ? 0 : accusationsLeft(state, seat),
    result: resultOf(state),
  };
  const lapses = state.lapses.filter(
    ({ knownTo }) => seesAll || (seat !== null && knownTo.includes(seat)),
  );
  if (lapses.length > 0) scene.lapses = lapses.map(({ lapse }) => lapse);
  if (stage.phase === "night") {
    scene.watch = state.watch;
    const isTold = seesAll || (seat !== null && isAlive(state, seat) && knowsVictim(state, seat));
    if (state.watch === "late" && isTold) scene.victim = state.victim;
  }
  if ("votes" in stage) scene.voters = votersIn(state, stage);
  if ("speaker" in stage) scene.speaker = stage.speaker;
  if (stage.phase === "last") {
    scene.lastWords = stage.words;
    scene.couldShoot = couldShoot(state, stage);
    scene.speakers = state.queue.flatMap((turn) =>
      turn.phase === "last" && isDue(state, turn) ? turn.speaker : [],
    );
  }
  if (stage.phase === "speech" && stage.next) scene.speakers = stage.next;
  if (stage.phase === "defence" || stage.phase === "campaign") {
    scene.speakers = stage.candidates.slice(stage.candidates.indexOf(stage.speaker) + 1);
  }
  return scene;
}

/** C4: in an order that does not tell a use that worked from one that was blocked. */
function spentAsBelieved(uses: readonly Use[]): readonly Use[] {
  return [...uses].sort((a, b) => NIGHT_ACTS.indexOf(a.act) - NIGHT_ACTS.indexOf(b.act));
}

const NO_PICKS: readonly NightPick[] = [];

/** M6, M18: a blind ghost learns nothing more, even from old partners. */
function picksFor(state: MafiaState, seat: Seat | null, seesAll: boolean): readonly NightPick[] {
  if (seesAll) return state.picks;
  if (seat === null || !isAlive(state, seat)) return NO_PICKS;
  const seesPack = isOfPack(state, seat);
  const isShared = (pick: NightPick): boolean => seesPack && isOfPack(state, pick.seat);
  return state.picks.filter((pick) => pick.seat === seat || isShared(pick));
}

function candidatesOf({ stage, living }: MafiaState): readonly Seat[] {
  if (stage.phase === "nominate") return standingOf(stage);
  if (stage.phase === "stand") return living.filter((seat) => stage.stood.includes(seat));
  return "candidates" in stage ? stage.candidates : [];
}

export function resultOf({ stage }: MafiaState): MafiaScene["result"] {
  return stage.phase === "over" ? { side: stage.side, winners: stage.winners } : null;
}
