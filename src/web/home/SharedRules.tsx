import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { rulesText } from "../../text/messages/rules.ts";
import { KeepButton } from "../rules/KeepButton.tsx";
import { rulesInLink } from "../rules/link.ts";
import { faultOf } from "../rules/playable.ts";
import { TonightsRules } from "../rules/TonightsRules.tsx";
import { Button } from "../ui/Button.tsx";
import { useLanguage, useText } from "../ui/language.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { OpenRoom } from "./OpenRoom.tsx";

/** What the home page shows to someone who opened a link to some rules. */
export function SharedRules({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const { shelf } = useText(rulesText);
  const [isHosting, setHosting] = useState(false);
  const rules = rulesInLink(location.hash);
  const language = useLanguage();
  const fault = rules && faultOf(language, rules);
  const action = rules && !fault && (
    <>
      <Button kind="primary" onClick={() => setHosting(true)}>
        {shelf.host}
      </Button>
      <KeepButton rules={rules} />
    </>
  );
  return (
    <>
      <Sheet title={shelf.shared} action={action} onClose={onClose}>
        {fault && <p class="field-error">{fault}</p>}
        {rules ? <TonightsRules rules={rules} /> : <p>{shelf.badLink}</p>}
      </Sheet>
      {rules && isHosting && <OpenRoom rules={rules} onClose={() => setHosting(false)} />}
    </>
  );
}
