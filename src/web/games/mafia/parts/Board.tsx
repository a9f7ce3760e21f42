import type { JSX } from "preact";
import { PlayerToken } from "../../../ui/PlayerToken.tsx";
import type { ViewProps } from "../props.ts";
import { useWords } from "../words.ts";
import { Nominees } from "./Nominees.tsx";
import { Ballot } from "./Tally.tsx";
import { plainToken } from "./tokens.tsx";

/** The public business of the present step, for those who only watch it. */
export function Board({ view }: ViewProps): JSX.Element | null {
  switch (view.phase) {
    case "nominate":
    case "defence":
      return <Nominees view={view} places />;
    case "vote":
      return <Ballot view={view} />;
    case "showdown":
      return <Offers view={view} />;
    default:
      return null;
  }
}

function Offers({ view }: ViewProps): JSX.Element {
  const { text, who } = useWords(view);
  const offers = view.players.flatMap(({ offer }, seat) =>
    offer === undefined ? [] : [{ seat, offer }],
  );
  return (
    <ul class="mafia-nominees mafia-offers">
      {offers.map(({ seat, offer }) => (
        <li key={`${seat} ${offer}`}>
          <PlayerToken
            {...plainToken(view, seat)}
            note={text.showdown.offers({ name: who(offer) })}
          />
        </li>
      ))}
      {offers.length === 0 && <li class="mafia-vacant">{text.showdown.none}</li>}
    </ul>
  );
}
