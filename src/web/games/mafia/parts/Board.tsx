import type { JSX } from "preact";
import { PlayerToken } from "../../../ui/PlayerToken.tsx";
import { isRunoff } from "../ballot.ts";
import type { ViewProps } from "../props.ts";
import { useWords } from "../words.ts";
import { Floor, type FloorProps } from "./Floor.tsx";
import { Nominees } from "./Nominees.tsx";
import { Ballot } from "./Tally.tsx";
import { plainToken } from "./tokens.tsx";

/** The public business of the present step, for those who only watch it. */
export function Board({ view, clock }: FloorProps): JSX.Element | null {
  if (isRunoff(view)) return <Floor view={view} clock={clock} />;
  switch (view.phase) {
    case "nominate":
    case "defence":
      return <Nominees view={view} places />;
    case "stand":
      return <Candidates view={view} />;
    case "vote":
    case "elect":
      return <Ballot view={view} />;
    case "showdown":
      return <Offers view={view} />;
    default:
      return <Floor view={view} clock={clock} />;
  }
}

function Candidates({ view }: ViewProps): JSX.Element {
  const { text } = useWords(view);
  return (
    <section class="mafia-candidates panel">
      <h2 class="eyebrow">
        {view.candidates.length > 0 ? text.election.candidates : text.election.none}
      </h2>
      <ul class="row">
        {view.candidates.map((seat) => (
          <li key={seat}>
            <PlayerToken {...plainToken(view, seat)} size="small" />
          </li>
        ))}
      </ul>
    </section>
  );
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
