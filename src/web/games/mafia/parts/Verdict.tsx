import type { JSX } from "preact";
import { chargeIn } from "../../../../games/mafia/bots/hearing.ts";
import { namesVoters } from "../../../../games/mafia/day/count.ts";
import { mafiaTalkText } from "../../../../text/messages/mafia-talk.ts";
import { useText } from "../../../ui/language.ts";
import type { ViewProps } from "../props.ts";
import { useWords } from "../words.ts";
import { Bubble } from "./Conversation.tsx";
import { reasonsAgainst } from "./remarks.ts";
import "./Talk.css";

interface VerdictProps extends ViewProps {
  readonly most?: number | undefined;
}

/** For a player who was voted out: the reason that each voter gave. */
export function Verdict({ view, most = Infinity }: VerdictProps): JSX.Element | null {
  const text = useText(mafiaTalkText).verdict;
  const { who, all, said } = useWords(view);
  const reasons = reasonsAgainst(view);
  if (reasons.length === 0) return null;
  const given = reasons.flatMap(({ seat, text }) =>
    text ? [{ seat, body: said(chargeIn(text)) }] : [],
  );
  const silent = reasons.filter(({ text }) => !text).map(({ seat }) => seat);
  return (
    <section class="talk-verdict panel">
      <h2>{text.title}</h2>
      {!namesVoters(view.rules) && <p class="muted">{text.secret}</p>}
      <ul>
        {given.slice(0, most).map(({ seat, body }) => (
          <Bubble key={seat} seat={seat} head={who(seat)} body={body} />
        ))}
      </ul>
      {given.length > most ? (
        <p class="muted">{text.more({ count: reasons.length - most })}</p>
      ) : (
        silent.length > 0 && <p class="muted">{text.silent({ names: all(silent) })}</p>
      )}
    </section>
  );
}
