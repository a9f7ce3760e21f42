import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BaseRules } from "../../engine/game.ts";
import { isSame } from "../../engine/plain.ts";
import { MOST_PLAYERS } from "../../engine/switches.ts";
import { switchesByKey, valueAt, withValue } from "../../games/changes.ts";
import type { Rules } from "../../games/index.ts";
import { ROLE_IDS } from "../../games/mafia/rules.ts";
import { gameOf, resolveRules } from "../../games/rules.ts";
import { objectionTo, sizesFor } from "../../games/sizes.ts";
import type { Language } from "../../text/language.ts";
import { namesOf } from "../../text/mafia/names.ts";
import { rulesText } from "../../text/messages/rules.ts";
import { explain } from "../../text/refusals.ts";
import { switchWords, TOPICS } from "../../text/rules/switches.ts";
import { nearestPreset } from "../../text/rules/title.ts";
import { attempt } from "../ui/attempt.ts";
import { Button } from "../ui/Button.tsx";
import { useLanguage, useText } from "../ui/language.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { Fold } from "./Fold.tsx";
import { Odds } from "./Odds.tsx";
import { PresetField } from "./PresetField.tsx";
import "./RulesEditor.css";
import { Shelf } from "./Shelf.tsx";
import { SwitchField } from "./SwitchField.tsx";
import { TonightsRules } from "./TonightsRules.tsx";

interface RulesEditorProps {
  readonly rules: BaseRules;
  /** Tonight's head count so far. */
  readonly players: number;
  /** Called once, with resolved rules. If it fails, the editor says why and stays open. */
  readonly onChange: (rules: Rules) => unknown;
  readonly onClose: () => void;
  /** Where a shared link should lead, if not to this page's own address. */
  readonly address?: string | undefined;
}

/** A sheet with every switch of either game. Nothing changes until the host says so. */
export function RulesEditor(props: RulesEditorProps): JSX.Element {
  const { rules, players, onChange, onClose, address } = props;
  const language = useLanguage();
  const { editor } = useText(rulesText);
  const [draft, setDraft] = useState(rules as Rules);
  const [preset, setPreset] = useState(() => nearestPreset(rules).id);
  const [isLeaving, setLeaving] = useState(false);
  const game = gameOf(draft);
  const base = resolveRules(preset).rules;
  const switches = switchesByKey(game.switches);
  const changesIn = (keys: Iterable<string>): number =>
    [...keys].filter((key) => !isSame(valueAt(draft, key), valueAt(base, key))).length;

  /** The keys of some switches, with a group's members in the group's place. */
  const keysUnder = (names: readonly string[]): string[] =>
    names.flatMap((name) => [...switches.keys()].filter((key) => key.split(".")[0] === name));

  function startFrom(next: Rules): void {
    setDraft(next);
    setPreset(nearestPreset(next).id);
  }

  async function use(): Promise<void> {
    if (await attempt(() => onChange(draft))) onClose();
  }

  const isPlayable = sizesFor(game, draft).length > 0;
  const objection = objectionTo(game, draft, isPlayable ? players : MOST_PLAYERS);
  // Too few have come so far is no fault of the rules.
  const isAtFault = !isPlayable || (draft.game === "mafia" && players >= draft.minPlayers);
  const action = (
    <>
      {objection && isAtFault && (
        <p class="field-error" role="alert">
          {explain(objection.reason, language)}
        </p>
      )}
      <Button kind="primary" disabled={!isPlayable} onClick={use}>
        {editor.use}
      </Button>
    </>
  );

  if (isLeaving) {
    const choices = (
      <>
        {action}
        <Button kind="quiet" onClick={onClose}>
          {editor.cancel}
        </Button>
      </>
    );
    const stay = (): void => setLeaving(false);
    return <Sheet key="leaving" title={editor.leaveTitle} onClose={stay} action={choices} />;
  }

  const leave = (): void => (isSame(draft, rules) ? onClose() : setLeaving(true));
  return (
    <Sheet key="editing" class="rules-editor" title={editor.title} onClose={leave} action={action}>
      <PresetField preset={preset} changes={changesIn(switches.keys())} onPick={startFrom} />
      <div>
        {TOPICS[game.id]?.map(([topic, names], place) => (
          <Fold
            key={`${game.id}/${topic}`}
            title={rulesText[language].topics[topic]}
            changes={changesIn(keysUnder(names))}
            startsOpen={place === 0}
          >
            {keysUnder(names).map((key) => {
              const spec = switches.get(key);
              const words = switchWords(language, game.id, key);
              if (!spec || !words) return null;
              return (
                <SwitchField
                  key={key}
                  spec={spec}
                  words={words}
                  value={valueAt(draft, key)}
                  placeholder={usualName(language, draft, key)}
                  onChange={(value) => setDraft((before) => withValue(before, key, value))}
                />
              );
            })}
          </Fold>
        ))}
        <Fold title={editor.fairness}>
          <Odds rules={draft} players={players} onChange={setDraft} />
        </Fold>
        <Fold title={editor.read}>
          <TonightsRules rules={draft} players={players} />
        </Fold>
        <Fold title={editor.shelf}>
          <Shelf rules={draft} address={address} onLoad={startFrom} />
        </Fold>
      </div>
    </Sheet>
  );
}

/** What the theme calls the role that a switch renames. */
function usualName(language: Language, rules: Rules, key: string): string | undefined {
  const role = ROLE_IDS.find((each) => key === `names.${each}`);
  if (rules.game !== "mafia" || !role) return undefined;
  return namesOf(language, { theme: rules.theme, names: {} })[role].title;
}
