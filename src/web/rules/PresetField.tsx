import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Rules } from "../../games/index.ts";
import { PRESET_IDS, resolveRules } from "../../games/rules.ts";
import { rulesScreenText } from "../../text/rules/screens/index.ts";
import { presetTitle } from "../../text/rules/title.ts";
import { Button } from "../look/Button.tsx";
import { useLanguage, useText } from "../look/language.ts";

interface PresetFieldProps {
  readonly preset: string;
  /** How many switches differ from it. */
  readonly changes: number;
  readonly onPick: (rules: Rules) => void;
}

export function PresetField({ preset, changes, onPick }: PresetFieldProps): JSX.Element {
  const language = useLanguage();
  const { editor } = useText(rulesScreenText);
  const id = useId();
  const pick = (next: string): void => onPick(resolveRules(next).rules);
  return (
    <div class="field">
      <label for={id} class="field-label">
        {editor.startFrom}
      </label>
      <select
        id={id}
        class="field-input"
        value={preset}
        onChange={(event) => pick(event.currentTarget.value)}
      >
        {PRESET_IDS.map((each) => (
          <option key={each} value={each}>
            {presetTitle(language, each)}
          </option>
        ))}
      </select>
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
