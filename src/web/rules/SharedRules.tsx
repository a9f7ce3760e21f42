import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { rulesScreenText } from "../../text/rules/screens/index.ts";
import { nearestPreset } from "../../text/rules/title.ts";
import { OpenRoom } from "../home/OpenRoom.tsx";
import { Button } from "../look/Button.tsx";
import { useText } from "../look/language.ts";
import { Sheet } from "../look/Sheet.tsx";
import { KeepButton } from "./KeepButton.tsx";
import { rulesInLink } from "./link.ts";
import { TonightsRules } from "./TonightsRules.tsx";

/** What the home page shows to someone who opened a link to some rules. */
export function SharedRules({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const { shelf } = useText(rulesScreenText);
  const [isHosting, setHosting] = useState(false);
  const rules = rulesInLink(location.hash);
  if (rules && isHosting) {
    const back = (): void => setHosting(false);
    return <OpenRoom preset={nearestPreset(rules).id} rules={rules} onClose={back} />;
  }
  const action = rules && (
    <>
      <Button kind="primary" onClick={() => setHosting(true)}>
        {shelf.host}
      </Button>
      <KeepButton rules={rules} />
    </>
  );
  return (
    <Sheet title={shelf.shared} action={action} onClose={onClose}>
      {rules ? <TonightsRules rules={rules} /> : <p>{shelf.badLink}</p>}
    </Sheet>
  );
}
