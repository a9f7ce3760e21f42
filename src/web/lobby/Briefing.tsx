import type { JSX } from "preact";
import { lobbyText } from "../../text/app/lobby/index.ts";
import { titleOf } from "../../text/rules/title.ts";
import { partOf } from "../games/index.ts";
import { attempt } from "../look/attempt.ts";
import { Button } from "../look/Button.tsx";
import { useLanguage, useText } from "../look/language.ts";
import { Screen } from "../look/Screen.tsx";
import { hostName, type Inside, steers } from "../room/inside.ts";

/** Every screen explains tonight's game, until the host deals. */
export function Briefing(props: Inside & { readonly isShared: boolean }): JSX.Element {
  const { connection, isShared } = props;
  const text = useText(lobbyText);
  const language = useLanguage();
  const { rules, table } = connection.room;
  const Body = partOf(rules.game, "Briefing");
  partOf(rules.game, isShared ? "SharedScreen" : "Phone")?.preload();
  const action = steers(connection) ? (
    <div class="after">
      <Button kind="primary" onClick={() => attempt(() => connection.start({ fit: true }))}>
        {text.deal}
      </Button>
      <Button kind="quiet" small onClick={() => attempt(() => connection.brief(false))}>
        {text.backToLobby}
      </Button>
    </div>
  ) : (
    <p class="waiting">{text.dealsSoon(hostName(connection))}</p>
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
