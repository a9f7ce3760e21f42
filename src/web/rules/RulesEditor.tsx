import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { BaseRules } from "../../engine/game.ts";
import { isSame } from "../../engine/plain.ts";
import type { Rules } from "../../games/index.ts";
import { gameOf, resolveRules } from "../../games/rules.ts";
import { objectionTo, sizesFor } from "../../games/sizes.ts";
import { rulesText } from "../../text/messages/rules.ts";
import { explain } from "../../text/refusals.ts";
import { nearestPreset } from "../../text/rules/title.ts";
import { attempt } from "../ui/attempt.ts";
import { Button } from "../ui/Button.tsx";
import { Choice } from "../ui/Choice.tsx";
import { useLanguage, useText } from "../ui/language.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { Customs } from "./Customs.tsx";
import { DeckBuilder } from "./DeckBuilder.tsx";
import { Fold } from "./Fold.tsx";
import { PresetField } from "./PresetField.tsx";
import { faultOf } from "./playable.ts";
import "./RulesEditor.css";
import { Shelf } from "./Shelf.tsx";
import { Suggested } from "./Suggested.tsx";
import { TonightsRules } from "./TonightsRules.tsx";
import { useSuggestion } from "./useSuggestion.ts";
import { useUnloadQuestion } from "./useUnloadQuestion.ts";
import { Verdict } from "./Verdict.tsx";

type Page = "cards" | "customs";

interface RulesEditorProps {
  readonly rules: BaseRules;
  /** Tonight's head count so far. */
  readonly players: number;
  /** Where it opens. Only Mafia has cards to choose. */
  readonly page?: Page;
  /** It opens looking for a balanced deck. */
  readonly suggests?: boolean;
  /** Called once, with resolved rules. If it fails, the editor says why and stays open. */
  readonly onChange: (rules: Rules) => unknown;
  readonly onClose: () => void;
  /** Where a shared link should lead, if not to this page's own address. */
  readonly address?: string | undefined;
}

/** A sheet with the deck and every custom of either game. Nothing changes until the host says so. */
export function RulesEditor(props: RulesEditorProps): JSX.Element {
  const { rules, onChange, onClose, address } = props;
  const language = useLanguage();
  const { editor, deck } = useText(rulesText);
  const [draft, setDraft] = useState(rules as Rules);
  const [start, setStart] = useState(draft);
  const [page, setPage] = useState(props.page ?? "customs");
  // A guest's arrival must not change the deck under the host's finger, or break off a search.
  const [expected, setExpected] = useState(props.players);
  const [isLeaving, setLeaving] = useState(false);
  const isEdited = !isSame(draft, rules);
  useUnloadQuestion(isEdited);
  const game = gameOf(draft);
  const sizes = sizesFor(game, draft);
  const players = headCountFor(draft, expected, sizes);
  const objection = objectionTo(game, draft, players);
  const { search, begin, stop } = useSuggestion(draft, players, setDraft);
  useEffect(() => void (props.suggests && begin()), []);
  const preset = nearestPreset(start).id;
  const showsCards = page === "cards" && draft.game === "mafia";

  function startFrom(next: Rules): void {
    setDraft(next);
    setStart(next);
  }

  async function use(): Promise<void> {
    if (await attempt(() => onChange(draft))) onClose();
  }

  const fault = objection && (
    <p class="rules-fault field-error" role="alert">
      {faultOf(language, draft, players) ??
        explain(objection.reason, language, draft.game === "mafia" ? draft : undefined)}
    </p>
  );
  const useButton = (
    <Button kind="primary" disabled={sizes.length === 0} onClick={use}>
      {showsCards ? deck.use : editor.use}
    </Button>
  );

  const leaveChoices = (
    <>
      {fault}
      {useButton}
      <Button kind="quiet" onClick={onClose}>
        {editor.cancel}
      </Button>
    </>
  );

  const isSearching = search.type === "working";
  const action = (
    <>
      <div class="rules-state">
        <Suggested search={search} players={players} onStop={stop} onUndo={setDraft} />
        {!isSearching && (fault || <Verdict rules={draft} players={players} />)}
      </div>
      <div class="rules-buttons">
        {showsCards && (
          <Button small aria-busy={isSearching} onClick={begin}>
            {deck.suggest}
          </Button>
        )}
        {useButton}
      </div>
    </>
  );
  const leave = (): void => (isEdited ? setLeaving(true) : onClose());
  const sheet = (
    <Sheet
      class="rules-editor"
      wide={draft.game === "mafia"}
      title={editor.title}
      onClose={leave}
      action={action}
    >
      {draft.game === "mafia" && (
        <Choice<Page>
          label={editor.title}
          hideLabel
          options={[
            { value: "cards", label: editor.pages.cards },
            { value: "customs", label: editor.pages.customs },
          ]}
          value={page}
          onChange={setPage}
        />
      )}
      {showsCards ? (
        <DeckBuilder
          rules={draft}
          before={start.game === "mafia" ? start : draft}
          players={players}
          onPlayers={setExpected}
          onChange={setDraft}
        />
      ) : (
        <div class="rules-customs stack">
          <PresetField preset={preset} rules={draft} onPick={startFrom} />
          <div>
            <Customs rules={draft} base={resolveRules(preset).rules} onChange={setDraft} />
            <Fold title={editor.read}>
              <TonightsRules rules={draft} players={players} />
            </Fold>
            <Fold title={editor.shelf}>
              <Shelf rules={draft} address={address} onLoad={startFrom} />
            </Fold>
          </div>
        </div>
      )}
    </Sheet>
  );
  return (
    <>
      {sheet}
      {isLeaving && (
        <Sheet title={editor.leaveTitle} onClose={() => setLeaving(false)} action={leaveChoices} />
      )}
    </>
  );
}

/** Too few having come is no fault of the rules, for bots will fill the table. */
function headCountFor(rules: Rules, expected: number, sizes: readonly number[]): number {
  if (rules.game === "mafia") return Math.max(expected, rules.minPlayers);
  return sizes.find((size) => size >= expected) ?? Math.max(...sizes);
}
