import type { JSX } from "preact";
import type { Rules } from "../../games/index.ts";
import { PRESET_IDS, resolveRules } from "../../games/rules.ts";
import { rulesText } from "../../text/messages/rules.ts";
import { presetWords } from "../../text/rules/title.ts";
import { Button } from "../ui/Button.tsx";
import { useLanguage, useText } from "../ui/language.ts";
import { Select } from "../ui/Select.tsx";

interface PresetFieldProps {
  readonly preset: string;
  /** How many switches differ from it. */
  readonly changes: number;
  readonly onPick: (rules: Rules) => void;
}

export function PresetField({ preset, changes, onPick }: PresetFieldProps): JSX.Element {
  const language = useLanguage();
  const { editor } = useText(rulesText);
  const pick = (next: string): void => onPick(resolveRules(next).rules);
  return (
    <div class="field">
      <Select
        label={editor.startFrom}
        options={PRESET_IDS.map((id) => ({ value: id, label: presetWords(language, id).title }))}
        value={preset}
        onChange={pick}
      />
      {/* Always drawn, so that the first change does not move the switches under a finger. */}
      <div class="rules-line">
        <span class="muted">{editor.changes({ count: changes })}</span>
        <Button small kind="quiet" disabled={changes === 0} onClick={() => pick(preset)}>
          {editor.undoChanges}
        </Button>
      </div>
    </div>
  );
}
