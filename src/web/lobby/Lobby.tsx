import type { JSX } from "preact";
import { appText } from "../../text/messages/app.ts";
import { titleOf } from "../../text/rules/title.ts";
import { partOf } from "../games/index.ts";
import { isInCharge, type RoomProps } from "../session/room.ts";
import { Button } from "../ui/Button.tsx";
import { useLanguage, useText } from "../ui/language.ts";
import { lazy } from "../ui/lazy.tsx";
import { Screen } from "../ui/Screen.tsx";
import { Players } from "./Players.tsx";
import "./Lobby.css";
import { Waiting } from "./Waiting.tsx";

const Invite = lazy(async () => (await import("./Invite.tsx")).Invite);
const Start = lazy(async () => (await import("./Start.tsx")).Start);
const NarratorStart = lazy(
  async () => (await import("../games/mafia/console/NarratorStart.tsx")).NarratorStart,
);
const HostTools = lazy(async () => (await import("./Start.tsx")).HostTools);
const HostsDeck = lazy(async () => (await import("./HostsDeck.tsx")).HostsDeck);
const VoiceButton = lazy(async () => (await import("../voice/VoiceButton.tsx")).VoiceButton);
const LobbyWays = lazy(async () => (await import("../seats/LobbyWays.tsx")).LobbyWays);
const SeatCall = lazy(async () => (await import("../seats/SeatCall.tsx")).SeatCall);

const LONG_TITLE = 20;

export function Lobby(props: RoomProps & { readonly isShared: boolean }): JSX.Element {
  const { connection, open, isShared } = props;
  const text = useText(appText).lobby;
  const language = useLanguage();
  const { me, room } = connection;
  const { rules, table } = room;
  if (room.seatCall) return <SeatCall connection={connection} isShared={isShared} />;
  const title = titleOf(language, rules);
  const Deck = partOf(rules.game, "Deck");
  const invites = isInCharge(connection) || isShared;
  if (invites) partOf(rules.game, "Briefing")?.preload();
  const Begin = me.narrator ? NarratorStart : Start;
  const action = isInCharge(connection) ? (
    <Begin connection={connection} open={open} />
  ) : (
    <Waiting {...props} />
  );
  return (
    <Screen wide={invites} class={`lobby ${invites ? "inviting" : ""}`} action={action}>
      <div class="lobby-title">
        <p class="eyebrow">
          {me.name && !me.host ? text.youAreIn({ name: me.name }) : text.tonight}
        </p>
        <h1 class={title.length > LONG_TITLE ? "long" : undefined}>{title}</h1>
      </div>
      {invites && <Invite connection={connection} />}
      <Players {...props} />
      <div class="lobby-foot">
        {!me.host && Deck && table.deck && (
          <Deck rules={rules} deck={table.deck} players={table.players} />
        )}
        <div class="lobby-tools">
          {me.host && <HostTools connection={connection} open={open} />}
          {(me.host || !isShared) && (
            <Button small icon="book" onClick={() => open({ type: "rules" })}>
              {text.rules}
            </Button>
          )}
          {invites && <VoiceButton offer greets />}
          {(me.host || (!isShared && room.matches > 0)) && (
            <LobbyWays connection={connection} open={open} />
          )}
        </div>
        {me.host && <HostsDeck connection={connection} open={open} />}
      </div>
    </Screen>
  );
}
