import type { JSX } from "preact";
import { lookText } from "../../text/app/look/index.ts";
import { LANGUAGES } from "../../text/language.ts";
import { Choice } from "./Choice.tsx";
import { LANGUAGE_NAMES, setLanguage, useLanguage, useText } from "./language.ts";

export function LanguageChoice({ hideLabel }: { readonly hideLabel?: boolean }): JSX.Element {
  const options = LANGUAGES.map((value) => ({
    value,
    label: <span lang={LANGUAGE_NAMES[value].tag}>{LANGUAGE_NAMES[value].name}</span>,
  }));
  return (
    <Choice
      label={useText(lookText).language}
      hideLabel={hideLabel}
      options={options}
      value={useLanguage()}
      onChange={setLanguage}
    />
  );
}
