import type { JSX } from "preact";
import type { Language } from "../../text/language.ts";
import { LANGUAGES } from "../../text/language.ts";
import { appText } from "../../text/messages/app.ts";
import { ABOUT } from "../../text/messages/languages.ts";
import { toast } from "./Announcer.tsx";
import { Choice } from "./Choice.tsx";
import { setLanguage, useLanguage, useText } from "./language.ts";

export function LanguageChoice({ hideLabel }: { readonly hideLabel?: boolean }): JSX.Element {
  const text = useText(appText).ui;
  async function choose(next: Language): Promise<void> {
    if (!(await setLanguage(next))) toast(text.notLoaded, "error");
  }
  const options = LANGUAGES.map((value) => ({
    value,
    label: <span lang={ABOUT[value].tag}>{ABOUT[value].name}</span>,
  }));
  return (
    <Choice
      label={text.language}
      hideLabel={hideLabel}
      options={options}
      value={useLanguage()}
      onChange={choose}
    />
  );
}
