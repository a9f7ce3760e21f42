import type { JSX } from "preact";
import { steeringText } from "../../text/app/steering/index.ts";
import { partOf } from "../games/index.ts";
import { useText } from "../look/language.ts";
import { Sheet } from "../look/Sheet.tsx";
import type { Inside } from "../room/inside.ts";

export function RulesSheet({ connection, open }: Inside): JSX.Element {
  const text = useText(steeringText);
  const { rules } = connection.room;
  const Guide = partOf(rules.game, "Guide");
  return (
    <Sheet title={text.rules} onClose={() => open(null)}>
      {Guide && <Guide rules={rules} />}
    </Sheet>
  );
}
