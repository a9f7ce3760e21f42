import type { ComponentChildren, ComponentType, JSX } from "preact";
import { createPortal } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { range } from "../../engine/plain.ts";
import { MOST_PLAYERS } from "../../engine/switches.ts";
import type { Rules } from "../../games/index.ts";
import { dealingFor } from "../../rooms/lineup.ts";
import { paperText } from "../../text/messages/paper.ts";
import type { PaperProps, Printed } from "../games/paper.ts";
import { useExplanation } from "../ui/attempt.ts";
import { Button } from "../ui/Button.tsx";
import { Choice } from "../ui/Choice.tsx";
import { useText } from "../ui/language.ts";
import { lazy } from "../ui/lazy.tsx";
import { Select } from "../ui/Select.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { Switch } from "../ui/Switch.tsx";
import { CardPages, pagesOf } from "./CardPages.tsx";
import "./paper.css";
import { RulesPage } from "./RulesPage.tsx";

const files = import.meta.glob<ComponentType<PaperProps>>("../games/*/Paper.tsx", {
  import: "Paper",
});
const papers = new Map(Object.entries(files).map(([path, load]) => [path, lazy(load)]));

interface PaperSheetProps {
  readonly rules: Rules;
  readonly players: number;
  readonly onClose: () => void;
}

/** Says what to print, shows it, and hands it to the browser's own print. */
export function PaperSheet({ rules, players: present, onClose }: PaperSheetProps): JSX.Element {
  const text = useText(paperText);
  // A host prints before the guests have come, so the head count is theirs to say.
  const [wanted, setWanted] = useState(present);
  const [what, setWhat] = useState<"cards" | "rules">("cards");
  const [hasBacks, setBacks] = useState(false);
  const sizes = range(MOST_PLAYERS + 1).filter((size) => dealingFor(rules, size).deck);
  const players = sizes.find((size) => size >= wanted) ?? Math.max(0, ...sizes);
  const { deck, problem } = dealingFor(rules, players);
  const why = useExplanation(problem);
  const Paper = papers.get(`../games/${rules.game}/Paper.tsx`);
  if (!Paper || !deck) {
    return (
      <Sheet title={text.title} onClose={onClose}>
        <p>{why || text.nothing}</p>
      </Sheet>
    );
  }

  function sheetFor(printed: Printed): JSX.Element {
    const pages = pagesOf(printed.cards);
    const draw = (): JSX.Element =>
      what === "cards" ? (
        <CardPages pages={pages} hasBacks={hasBacks} />
      ) : (
        <RulesPage rules={rules} players={players} printed={printed} />
      );
    const action = (
      <Button kind="primary" icon="print" disabled={!printed.isReady} onClick={() => print()}>
        {what === "cards" ? text.printCards({ count: pages.flat().length }) : text.printRules}
      </Button>
    );
    return (
      <Sheet title={text.title} class="paper-sheet" action={action} onClose={onClose}>
        <Choice
          label={text.what}
          hideLabel
          options={[
            { value: "cards", label: text.cards },
            { value: "rules", label: text.rules },
          ]}
          value={what}
          onChange={setWhat}
        />
        <Select
          label={text.players}
          options={sizes.map((value) => ({ value, label: String(value) }))}
          value={players}
          onChange={setWanted}
        />
        {what === "cards" && (
          <Switch label={text.backs} hint={text.backsHint} checked={hasBacks} onChange={setBacks} />
        )}
        <p class="muted" role="status">
          {what === "cards" ? text.cardsHint({ count: pages.length, hasBacks }) : text.rulesHint}
        </p>
        <div class="paper-preview" aria-hidden="true">
          {draw()}
        </div>
        <ForPrinter>{draw()}</ForPrinter>
      </Sheet>
    );
  }
  return (
    <Paper rules={rules} deck={deck} players={players}>
      {sheetFor}
    </Paper>
  );
}

/** While this is drawn, printing the page prints its children and nothing else. */
function ForPrinter({ children }: { readonly children: ComponentChildren }): JSX.Element {
  const [holder] = useState(() => document.createElement("div"));
  useLayoutEffect(() => {
    holder.className = "paper-print";
    document.body.append(holder);
    document.documentElement.classList.add("printing");
    return () => {
      holder.remove();
      document.documentElement.classList.remove("printing");
    };
  }, [holder]);
  return createPortal(children, holder);
}
