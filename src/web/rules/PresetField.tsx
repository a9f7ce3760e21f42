import type { JSX } from "preact";
import { isSame } from "../../engine/plain.ts";
import { switchesByKey, valueAt } from "../../games/changes.ts";
import type { Rules } from "../../games/index.ts";
import { gameOf, PRESET_IDS, resolveRules } from "../../games/rules.ts";
import { rulesText } from "../../text/messages/rules.ts";
import { presetTitle } from "../../text/rules/title.ts";
import { Button } from "../ui/Button.tsx";
import { useLanguage, useText } from "../ui/language.ts";
import { Select } from "../ui/Select.tsx";
import { useReplacing } from "./useReplacing.tsx";

interface PresetFieldProps {
  readonly preset: string;
  /** The preset with the host's changes. */
  readonly rules: Rules;
  readonly onPick: (rules: Rules) => void;
}

export function PresetField({ preset, rules, onPick }: PresetFieldProps): JSX.Element {
  const language = useLanguage();
  const { editor } = useText(rulesText);
  const { replace, question } = useReplacing(rules, (next: string) =>
    onPick(resolveRules(next).rules),
  );
  const base = resolveRules(preset).rules;
  const changes = [...switchesByKey(gameOf(rules).switches).keys()].filter(
    (key) => !isSame(valueAt(rules, key), valueAt(base, key)),
  ).length;
  return (
    <div class="field">
      <Select
        label={editor.startFrom}
        options={PRESET_IDS.map((id) => ({ value: id, label: presetTitle(language, id) }))}
        value={preset}
        onChange={replace}
      />
      {/* Always drawn, so that the first change does not move the switches under a finger. */}
      <div class="rules-line">
        <span class="muted">{editor.changes({ count: changes })}</span>
        <Button small kind="quiet" disabled={changes === 0} onClick={() => replace(preset)}>
          {editor.undoChanges}
        </Button>
      </div>
      {question}
    </div>
  );
}
