import type { JSX } from "preact";
import { range } from "../../../../engine/plain.ts";
import { placesLeft } from "../../../../games/mafia/day/preview.ts";
import { isolated } from "../../../../text/message.ts";
import { PlayerToken } from "../../../ui/PlayerToken.tsx";
import { type Nominee, nomineesOf } from "../facts.ts";
import type { ViewProps } from "../props.ts";
import { useWords } from "../words.ts";
import { plainToken } from "./tokens.tsx";

const MOST_BACKERS_NAMED = 2;

interface NomineesProps extends ViewProps {
  /** Keeps a place for each nominee who is still to come. */
  readonly places?: boolean | undefined;
}

/** Who stands accused, by whom and why, and what they have said for themselves. */
export function Nominees({ view, places }: NomineesProps): JSX.Element | null {
  const { text, all, said } = useWords(view);
  const nominees = nomineesOf(view);
  const empty = places && view.phase === "nominate" ? placesLeft(view) : 0;
  if (nominees.length + empty === 0) return null;
  const noteOn = ({ backers }: Nominee): string => {
    if (backers.length === 0) return text.nominate.byLot;
    if (backers.length > MOST_BACKERS_NAMED) return text.nominate.byMany({ count: backers.length });
    return text.nominate.by({ names: all(backers) });
  };
  const isHeard = nominees.some(({ seat }) => seat === view.speaker);
  return (
    <ol class={`mafia-nominees ${isHeard ? "heard" : ""}`} aria-label={text.nominate.standing}>
      {nominees.map((nominee) => {
        const { seat, reason, defence } = nominee;
        const isSpeaking = seat === view.speaker;
        return (
          <li key={seat} aria-current={isSpeaking || undefined}>
            <PlayerToken {...plainToken(view, seat)} lit={isSpeaking} note={noteOn(nominee)} />
            {reason && <q>{isolated(said(reason))}</q>}
            {defence && (
              <p class="mafia-answer">
                <span class="eyebrow">{text.titles.defence}</span> <q>{isolated(said(defence))}</q>
              </p>
            )}
          </li>
        );
      })}
      {range(empty).map((place) => (
        <li key={`empty ${place}`} class="mafia-vacant">
          {text.nominate.empty}
        </li>
      ))}
    </ol>
  );
}
