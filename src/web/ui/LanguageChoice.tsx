import type { JSX } from "preact";
import { LANGUAGES } from "../../text/language.ts";
import { appText } from "../../text/messages/app.ts";
import { ABOUT } from "../../text/messages/languages.ts";
import { attempt } from "./attempt.ts";
import { Choice } from "./Choice.tsx";
import { setLanguage, useLanguage, useText } from "./language.ts";

export function LanguageChoice({ hideLabel }: { readonly hideLabel?: boolean }): JSX.Element {
  const options = LANGUAGES.map((value) => ({
    value,
    label: <span lang={ABOUT[value].tag}>{ABOUT[value].name}</span>,
  }));
  return (
    <Choice
      label={useText(appText).ui.language}
      hideLabel={hideLabel}
      options={options}
      value={useLanguage()}
      onChange={(next) => attempt(() => setLanguage(next))}
    />
  );
}
