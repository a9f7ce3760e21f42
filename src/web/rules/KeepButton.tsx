import type { JSX } from "preact";
import type { Rules } from "../../games/index.ts";
import { rulesScreenText } from "../../text/rules/screens/index.ts";
import { titleOf } from "../../text/rules/title.ts";
import { toast } from "../look/Announcer.tsx";
import { Button } from "../look/Button.tsx";
import { useLanguage, useText } from "../look/language.ts";
import { keepRules } from "./kept.ts";

interface KeepButtonProps {
  readonly rules: Rules;
  readonly onKept?: () => void;
}

export function KeepButton({ rules, onKept }: KeepButtonProps): JSX.Element {
  const language = useLanguage();
  const { shelf } = useText(rulesScreenText);
  function keep(): void {
    if (keepRules(rules)) toast(shelf.keptAs(titleOf(language, rules)));
    else toast(shelf.notKept, "error");
    onKept?.();
  }
  return <Button onClick={keep}>{shelf.keep}</Button>;
}
