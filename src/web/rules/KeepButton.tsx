import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Rules } from "../../games/index.ts";
import { rulesText } from "../../text/messages/rules.ts";
import { titleOf } from "../../text/rules/title.ts";
import { toast } from "../ui/Announcer.tsx";
import { Button } from "../ui/Button.tsx";
import { useLanguage, useText } from "../ui/language.ts";
import { Confirm } from "../ui/Sheet.tsx";
import { keepRules, wouldDisplace } from "./kept.ts";

interface KeepButtonProps {
  readonly rules: Rules;
  readonly onKept?: () => void;
}

export function KeepButton({ rules, onKept }: KeepButtonProps): JSX.Element {
  const language = useLanguage();
  const { shelf } = useText(rulesText);
  const [isAsking, setAsking] = useState(false);
  const title = titleOf(language, rules);
  function keep(): void {
    if (keepRules(rules)) toast(shelf.keptAs({ title }));
    else toast(shelf.notKept, "error");
    onKept?.();
  }
  return (
    <>
      <Button onClick={() => (wouldDisplace(rules) ? setAsking(true) : keep())}>
        {shelf.keep}
      </Button>
      {isAsking && (
        <Confirm
          title={shelf.replaceTitle({ title })}
          confirm={shelf.replaceThem}
          onConfirm={keep}
          onClose={() => setAsking(false)}
        >
          <p>{shelf.replaceWhy}</p>
        </Confirm>
      )}
    </>
  );
}
