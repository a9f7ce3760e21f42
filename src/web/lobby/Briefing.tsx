import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { appText } from "../../text/messages/app.ts";
import { titleOf } from "../../text/rules/title.ts";
import { partOf } from "../games/index.ts";
import { startWithBots } from "../session/bots.ts";
import { hostName, isAlone, isInCharge, type RoomProps } from "../session/room.ts";
import { attempt } from "../ui/attempt.ts";
import { Button } from "../ui/Button.tsx";
import { useLanguage, useText } from "../ui/language.ts";
import { lazy } from "../ui/lazy.tsx";
import { Screen } from "../ui/Screen.tsx";
import { useRollCall } from "./useRollCall.tsx";

const Alone = lazy(async () => (await import("../alone/Alone.tsx")).Alone);

/** Every screen explains tonight's game, until the host deals. */
export function Briefing(props: RoomProps & { readonly isShared: boolean }): JSX.Element {
  const { connection, isShared } = props;
  const text = useText(appText).lobby;
  const language = useLanguage();
  const { rules, table } = connection.room;
  const Body = partOf(rules.game, "Briefing");
  partOf(rules.game, isShared ? "SharedScreen" : "Phone")?.preload();
  const rollCall = useRollCall(connection);
  // A friend may join between two games alone.
  const hasCompany = connection.me.host && !isAlone(connection);
  useEffect(() => {
    if (!hasCompany) return;
    void attempt(async () => (await import("../alone/table.ts")).putTableBack(connection));
  }, [hasCompany]);
  if (connection.me.host && isAlone(connection)) return <Alone connection={connection} />;
  const host = hostName(connection);
  const action = isInCharge(connection) ? (
    <div class="after">
      <Button kind="primary" onClick={() => rollCall.first(() => startWithBots(connection))}>
        {text.deal}
      </Button>
      <Button kind="quiet" small onClick={() => attempt(() => connection.brief(false))}>
        {text.backToLobby}
      </Button>
      {rollCall.sheet}
    </div>
  ) : (
    <p class="waiting">{host ? text.dealsSoon({ host }) : text.hostDealsSoon}</p>
  );
  return (
    <Screen
      eyebrow={text.briefing}
      title={titleOf(language, rules)}
      wide={isShared}
      class="lobby-briefing"
      action={action}
    >
      {Body && table.deck && <Body rules={rules} deck={table.deck} players={table.players} />}
    </Screen>
  );
}
