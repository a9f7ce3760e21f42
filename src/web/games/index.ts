// The screens of each game. A game's folder has a file for each part, which exports a component of
// the same name: mafia/Phone.tsx exports `Phone`. Each is a lazy chunk, and a plain function of its
// props, so that a room, one device and a saved record can all draw it.
import type { ComponentChildren, ComponentType } from "preact";
import type { BaseScene, Parts, Seat, View } from "../../engine/game.ts";
import type { MatchRecord } from "../../engine/record.ts";
import type { CountdownProps } from "../ui/Countdown.tsx";
import { type Lazy, lazy } from "../ui/lazy.tsx";

/** What a game's screens may know of the room around them. */
export interface RoomFacts {
  /** Names this match among all others, for keys and for the narrator's choice of words. */
  readonly id: string;
  readonly isHost: boolean;
  /** The players are apart, and talk in chat or on a call. */
  readonly remote: boolean;
  /** A person is narrating. */
  readonly narrated: boolean;
  readonly bots: readonly Seat[];
  /** The seats whose phones are not connected. */
  readonly away: readonly Seat[];
  /** The open step's timer, if it has one. */
  readonly clock?: CountdownProps | undefined;
  /** During and after a return leg: how the first leg ended. */
  readonly firstLeg?: BaseScene | null | undefined;
  /** Refused until the match is over. */
  readonly record?: (() => Promise<MatchRecord>) | undefined;
  /** This player has only bots to play with, and so nothing need hurry them. */
  readonly isAlone?: boolean | undefined;
  /** Lets the bots finish at once, for a player who is alone with them and out. */
  readonly playOut?: (() => void) | undefined;
  readonly isPlayingOut?: boolean | undefined;
  readonly hand?: Hand | undefined;
}

/** A player's turn with a phone that they share. */
export interface Hand {
  /** In this step they have made as many taps as everyone does, whatever came of them. */
  readonly hasTapped: boolean;
  readonly onTapped: () => void;
}

/** For `Phone` (a player, or a spectator when `view.you` is null) and `SharedScreen`. */
export interface GameProps<P extends Parts = Parts> {
  readonly view: View<P>;
  readonly room: RoomFacts;
  /** The event that every screen is telling now. Show it alone, with no buttons. */
  readonly beat: P["event"] | null;
  /** Never rejects: a refusal is shown to the player, and gives false. */
  readonly play: (move: P["move"]) => Promise<boolean>;
  /** For the result screen's `action`: the rematch, or whom it waits for. */
  readonly after?: ComponentChildren;
  /** For the end of the result screen's body: the evening's score and the like. */
  readonly extras?: ComponentChildren;
}

/** For `Deck` (a strip in the lobby) and `Briefing` (the body of the screen before the deal). */
export interface DeckProps<P extends Parts = Parts> {
  readonly rules: P["rules"];
  /** What `Game.deck` gives for this many players. */
  readonly deck: Readonly<Record<string, number>>;
  readonly players: number;
}

/** For `Guide`: how to play, as the body of a sheet. */
export interface GuideProps<P extends Parts = Parts> {
  readonly rules: P["rules"];
  /** With a head count, the guide leaves out what only other sizes of table play with. */
  readonly players?: number | undefined;
}

/** For `Practice`: a whole screen that teaches the game with no room. */
export interface PracticeProps {
  readonly onExit: () => void;
}

interface PropsOf {
  readonly Phone: GameProps;
  readonly SharedScreen: GameProps;
  readonly Deck: DeckProps;
  readonly Briefing: DeckProps;
  readonly Guide: GuideProps;
  readonly Practice: PracticeProps;
}

const files = import.meta.glob<Record<string, unknown>>(
  "./*/{Phone,SharedScreen,Deck,Briefing,Guide,Practice}.tsx",
);
const parts = new Map<string, unknown>();

/** One part of a game's screens, or null if the game has none. */
export function partOf<Name extends keyof PropsOf>(
  game: string,
  name: Name,
): Lazy<PropsOf[Name]> | null {
  const path = `./${game}/${name}.tsx`;
  const load = files[path];
  if (!load) return null;
  if (!parts.has(path)) {
    // Each game's screens are typed for its own views; only this look-up by name is not.
    const part = lazy(async () => (await load())[name] as ComponentType<PropsOf[Name]>);
    parts.set(path, part);
  }
  return parts.get(path) as Lazy<PropsOf[Name]>;
}
