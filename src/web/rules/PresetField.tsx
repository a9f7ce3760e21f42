import type { JSX } from "preact";
import type { Rules } from "../../games/index.ts";
import { PRESET_IDS, resolveRules } from "../../games/rules.ts";
import { rulesScreenText } from "../../text/rules/screens/index.ts";
import { presetTitle } from "../../text/rules/title.ts";
import { Button } from "../look/Button.tsx";
import { useLanguage, useText } from "../look/language.ts";
import { Select } from "../look/Select.tsx";

interface PresetFieldProps {
  readonly preset: string;
  /** How many switches differ from it. */
  readonly changes: number;
  readonly onPick: (rules: Rules) => void;
}

export function PresetField({ preset, changes, onPick }: PresetFieldProps): JSX.Element {
  const language = useLanguage();
  const { editor } = useText(rulesScreenText);
  const pick = (next: string): void => onPick(resolveRules(next).rules);
  return (
    <div class="field">
      <Select
        label={editor.startFrom}
        options={PRESET_IDS.map((id) => ({ value: id, label: presetTitle(language, id) }))}
        value={preset}
        onChange={pick}
      />
      {/* Always drawn, so that the first change does not move the switches under a finger. */}
      <div class="rules-line">
        <span class="muted">{editor.changes(changes)}</span>
        <Button small kind="quiet" disabled={changes === 0} onClick={() => pick(preset)}>
          {editor.undoChanges}
        </Button>
      </div>
    </div>
  );
}
