import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { rulesText } from "../../text/messages/rules.ts";
import { Icon } from "../ui/Icon.tsx";
import { useLanguage, useText } from "../ui/language.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { figuresOf, headingOf } from "./figures.ts";
import { Lopsided } from "./Lopsided.tsx";
import { OddsInFull } from "./Odds.tsx";
import { Sparkline } from "./OddsChart.tsx";
import { type OddsProps, useOdds } from "./useOdds.ts";

interface LobbyOddsProps extends OddsProps {
  /** Too few have come to deal, and a warning about a table that is still filling is only noise. */
  readonly isFilling: boolean;
}

/** The odds as a strip in the host's lobby, which opens to say what they mean. */
export function LobbyOdds(props: LobbyOddsProps): JSX.Element | null {
  const language = useLanguage();
  const { odds, editor } = useText(rulesText);
  const [isOpen, setOpen] = useState(false);
  const state = useOdds(props);
  const { answer, isStale, failed } = state;
  if (failed || answer?.players === null) return null;
  const players = answer?.players ?? props.players;
  return (
    <div class={`odds odds-strip ${isStale ? "stale" : ""}`}>
      <button
        type="button"
        class="odds-glance"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <span class="odds-words">
          <span class="muted">{headingOf(language, state, players)}</span>
          {figuresOf(language, state).map(({ label, value }) => (
            <span key={label}>
              {label} <b class="odds-value">{value}</b>
            </span>
          ))}
          <span class="sr-only">{odds.details}</span>
        </span>
        {answer?.blind && <Sparkline blind={answer.blind} players={players} />}
        <Icon name="next" />
      </button>
      {!props.isFilling && <Lopsided {...state} />}
      {isOpen && (
        <Sheet title={editor.fairness} onClose={() => setOpen(false)}>
          <OddsInFull {...state} />
        </Sheet>
      )}
    </div>
  );
}
