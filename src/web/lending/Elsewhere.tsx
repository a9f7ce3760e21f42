import type { JSX } from "preact";
import type { Connection } from "../../client/index.ts";
import type { MemberView } from "../../rooms/view.ts";
import { lendingText } from "../../text/messages/lending.ts";
import { Moment } from "../art/Moment.tsx";
import { attempt } from "../ui/attempt.ts";
import { Button } from "../ui/Button.tsx";
import { useText } from "../ui/language.ts";
import { Screen } from "../ui/Screen.tsx";

interface ElsewhereProps {
  readonly connection: Connection;
  readonly lender: MemberView;
}

/** A phone that has come back to life shows no secret until its owner takes their seat back. */
export function Elsewhere({ connection, lender }: ElsewhereProps): JSX.Element {
  const text = useText(lendingText).elsewhere;
  const takeBack = (
    <Button kind="primary" onClick={() => attempt(() => connection.lend(connection.me.id, null))}>
      {text.takeBack}
    </Button>
  );
  return (
    <Screen title={text.title({ name: lender.name ?? "" })} action={takeBack} centred>
      <Moment kind="pass-device" class="asking-art" />
    </Screen>
  );
}
