import type { JSX } from "preact";
import { isOpenBallot } from "../../../../games/mafia/day/count.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import type { Phase } from "../../../../games/mafia/rules.ts";
import { Moment, type MomentKind } from "../../../art/Moment.tsx";
import { type Arrow, Circle } from "../../../ui/Circle.tsx";
import { PlayerToken } from "../../../ui/PlayerToken.tsx";
import type { ViewProps } from "../props.ts";
import { useWords } from "../words.ts";
import { seatedToken } from "./tokens.tsx";

/** Past this, a circle on a phone is a long scroll round an empty middle. */
const MOST_IN_A_CIRCLE = 12;

const MEDALLIONS: Readonly<Partial<Record<Phase, MomentKind>>> = {
  night: "eyes-closed",
  discuss: "phones-down",
  vote: "ballot",
  stand: "election",
  campaign: "election",
  elect: "election",
  bequeath: "election",
  speech: "speech",
  last: "ghost",
  showdown: "handshake",
};

/** What lies in the middle of the table. Players who are apart cannot put their phones down. */
export function medallionOf({ phase }: MafiaView, together: boolean): MomentKind | undefined {
  return MEDALLIONS[phase === "discuss" && !together ? "vote" : phase];
}

/** Nominations, open votes and offered hands: who points at whom, for all to see. */
export function arrowsOf({ players, rules }: MafiaView): Arrow[] {
  return players.flatMap(({ nominee, offer, vote }, from) => {
    const to = nominee ?? offer ?? (isOpenBallot(rules) ? vote : null);
    return typeof to === "number" ? [{ from, to }] : [];
  });
}

export function Roster({ view }: ViewProps): JSX.Element {
  const words = useWords(view);
  return (
    <ul class="mafia-roster panel" aria-label={words.text.players.title}>
      {view.players.map((_, seat) => (
        <li key={seat}>
          <PlayerToken {...seatedToken(view, seat, words)} size="small" />
        </li>
      ))}
    </ul>
  );
}

/** Everyone at the table, as a phone shows them. */
export function Seating({
  view,
  middle,
}: ViewProps & { readonly middle: MomentKind }): JSX.Element {
  const words = useWords(view);
  const picture = <Moment kind={middle} class="mafia-medallion" />;
  if (view.players.length > MOST_IN_A_CIRCLE) {
    return (
      <>
        {picture}
        <Roster view={view} />
      </>
    );
  }
  const players = view.players.map((_, seat) => seatedToken(view, seat, words));
  return (
    <Circle players={players} arrows={arrowsOf(view)}>
      {picture}
    </Circle>
  );
}
