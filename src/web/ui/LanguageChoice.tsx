import type { JSX } from "preact";
import { LANGUAGES } from "../../text/language.ts";
import { appText } from "../../text/messages/app.ts";
import { ABOUT } from "../../text/messages/languages.ts";
import { toast } from "./Announcer.tsx";
import { Icon } from "./Icon.tsx";
import { setLanguage, useLanguage, useText } from "./language.ts";
import "./fields.css";
import "./LanguageChoice.css";

/** The device's own list, behind a globe that someone can find in a language they cannot read. */
export function LanguageChoice({ hideLabel }: { readonly hideLabel?: boolean }): JSX.Element {
  const text = useText(appText).ui;
  async function choose(at: number): Promise<void> {
    const next = LANGUAGES[at];
    if (next && !(await setLanguage(next))) toast(text.notLoaded, "error");
  }
  return (
    <label class="language">
      <Icon name="globe" />
      <span class={hideLabel ? "sr-only" : undefined}>{text.language}</span>
      <select value={useLanguage()} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        {LANGUAGES.map((each) => (
          <option key={each} value={each} lang={ABOUT[each].tag}>
            {ABOUT[each].name}
          </option>
        ))}
      </select>
    </label>
  );
}
