import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { matchesFor } from "../../games/fairness.ts";
import type { Rules } from "../../games/index.ts";
import { rulesText } from "../../text/messages/rules.ts";
import { Icon } from "../ui/Icon.tsx";
import { useLanguage, useText } from "../ui/language.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { Figures, sideName } from "./Figures.tsx";
import { useVerdict } from "./useVerdict.ts";
import "./Verdict.css";

interface VerdictProps {
  readonly rules: Rules;
  /** A head count that can play these rules. */
  readonly players: number;
  /** How many of them are bots, or will be. */
  readonly bots?: number | undefined;
  /** Shown beside a verdict that the deck favours a side. */
  readonly remedy?: ComponentChildren;
}

/** On fewer games than this the verdict says that it is rough, unless one side's lead is plain. */
const FEWEST_FOR_SURE = 100;
const PLAIN_LEAD = 9;

/** Balanced, or whom the deck favours, with the numbers behind a tap. It sets workers going. */
export function Verdict({ rules, players, bots = 0, remedy }: VerdictProps): JSX.Element {
  const language = useLanguage();
  const { fairness: text } = useText(rulesText);
  const [isOpen, setOpen] = useState(false);
  const judgement = useVerdict(rules, players);
  const standing = judgement.type === "judged" ? judgement.standing : null;
  const isLopsided = standing?.isBalanced === false;

  function words(): string {
    if (judgement.type !== "judged") return text[judgement.type];
    const isRough = matchesFor(players) < FEWEST_FOR_SURE && judgement.standing.lead < PLAIN_LEAD;
    const side = sideName(language, rules, judgement.standing.leader);
    return isLopsided ? text.favours({ side, isRough }) : text.balanced({ isRough });
  }

  return (
    <div class={`verdict ${isLopsided ? "lopsided" : judgement.type}`}>
      <button
        type="button"
        class="verdict-line"
        onClick={judgement.type === "unasked" ? judgement.ask : () => setOpen(true)}
      >
        <Scales tilt={isLopsided ? 14 : 0} />
        <span>
          <strong aria-live="polite">{words()}</strong>{" "}
          <span class="muted">{text.table({ players, bots })}</span>
        </span>
        {!(isLopsided && remedy) && <Icon name="next" />}
        {judgement.type === "working" && (
          <span class="verdict-progress" style={{ width: `${100 * judgement.done}%` }} />
        )}
      </button>
      {isLopsided && remedy}
      {isOpen && (
        <Sheet title={text.title} onClose={() => setOpen(false)}>
          <p>
            <strong>{words()}</strong>
            <br />
            <span class="muted">{text.table({ players, bots })}</span>
          </p>
          {judgement.type === "judged" && <Figures rules={rules} wins={judgement.wins} />}
          <p>{text.method({ games: matchesFor(players) })}</p>
          <p class="muted">{text.caveat}</p>
        </Sheet>
      )}
    </div>
  );
}

function Scales({ tilt }: { readonly tilt: number }): JSX.Element {
  return (
    <svg class="verdict-scales" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 4v16M8 20h8" />
      <path
        transform={`rotate(${tilt} 12 7)`}
        d="M5 7h14M5 7l-3 6a3 2.5 0 006 0zM19 7l-3 6a3 2.5 0 006 0z"
      />
    </svg>
  );
}
