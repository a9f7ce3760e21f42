import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BaseRules } from "../../engine/game.ts";
import type { Rules } from "../../games/index.ts";
import { rulesText } from "../../text/messages/rules.ts";
import { Button } from "../ui/Button.tsx";
import { useText } from "../ui/language.ts";
import { lazy } from "../ui/lazy.tsx";
import { Verdict } from "./Verdict.tsx";

const RulesEditor = lazy(async () => (await import("./RulesEditor.tsx")).RulesEditor);

interface OddsProps {
  readonly rules: BaseRules;
  /** A head count that can play, with any bots that will fill the table. */
  readonly players: number;
  readonly bots?: number | undefined;
  readonly onChange: (rules: Rules) => unknown;
  /** Where a shared link should lead, if not to this page's own address. */
  readonly address?: string | undefined;
}

/** For the host alone: the verdict on tonight's deck, and the way to a fairer one. */
export function Odds(props: OddsProps): JSX.Element {
  const { rules, players, bots } = props;
  const { fairness } = useText(rulesText);
  const [isMending, setMending] = useState(false);
  const remedy = rules.game === "mafia" && (
    <Button small onClick={() => setMending(true)}>
      {fairness.mend}
    </Button>
  );
  return (
    <>
      <Verdict rules={rules as Rules} players={players} bots={bots} remedy={remedy} />
      {isMending && (
        <RulesEditor {...props} page="cards" suggests onClose={() => setMending(false)} />
      )}
    </>
  );
}
