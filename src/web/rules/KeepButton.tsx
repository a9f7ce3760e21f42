import type { JSX } from "preact";
import type { Rules } from "../../games/index.ts";
import { rulesText } from "../../text/messages/rules.ts";
import { titleOf } from "../../text/rules/title.ts";
import { toast } from "../ui/Announcer.tsx";
import { Button } from "../ui/Button.tsx";
import { useLanguage, useText } from "../ui/language.ts";
import { keepRules } from "./kept.ts";

interface KeepButtonProps {
  readonly rules: Rules;
  readonly onKept?: () => void;
}

export function KeepButton({ rules, onKept }: KeepButtonProps): JSX.Element {
  const language = useLanguage();
  const { shelf } = useText(rulesText);
  function keep(): void {
    if (keepRules(rules)) toast(shelf.keptAs({ title: titleOf(language, rules) }));
    else toast(shelf.notKept, "error");
    onKept?.();
  }
  return <Button onClick={keep}>{shelf.keep}</Button>;
}
