import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { listOf } from "../../text/language.ts";
import { hostText } from "../../text/messages/host.ts";
import { faultOf } from "../rules/playable.ts";
import { botNaming, briefWithBots } from "../session/bots.ts";
import { strandedOf } from "../session/members.ts";
import { nextPlayers, type RoomProps } from "../session/room.ts";
import { attempt, useExplanation } from "../ui/attempt.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { useLanguage, useText } from "../ui/language.ts";
import { useRollCall } from "./useRollCall.tsx";

const MOST_NAMED = 3;

/** The host's one button, which says what it will do about a table of the wrong size. */
export function Start({ connection, open }: RoomProps): JSX.Element {
  const text = useText(hostText).lobby;
  const { players, fit, problem } = connection.room.table;
  const why = useExplanation(fit === null ? problem : null);
  const { stranded } = useText(hostText);
  const language = useLanguage();
  const rollCall = useRollCall(connection);
  const phoneless = strandedOf(connection);
  const [first] = phoneless;
  if (first) {
    const names = phoneless.map(({ name }) => name ?? "");
    const { length: count } = names;
    return (
      <>
        <p role="status">
          {count > MOST_NAMED
            ? stranded.many({ count })
            : stranded.has({ names: listOf(language, names), count })}
        </p>
        <Button kind="primary" onClick={() => open({ type: "lending", id: first.id })}>
          {stranded.find({ name: first.name ?? "" })}
        </Button>
      </>
    );
  }
  if (fit === null) {
    return (
      <p class="panel" role="status">
        {faultOf(language, connection.room.rules) ?? (
          <>
            {why} <strong>{text.tooMany}</strong>
          </>
        )}
      </p>
    );
  }
  const change = fit > players ? text.startWith : text.startWithout;
  return (
    <>
      <Button kind="primary" onClick={() => rollCall.first(() => briefWithBots(connection))}>
        {fit === players ? text.start : change({ count: Math.abs(fit - players) })}
      </Button>
      {rollCall.sheet}
    </>
  );
}

export function HostTools({ connection, open }: RoomProps): JSX.Element {
  const text = useText(hostText).lobby;
  const { setUp } = useText(hostText);
  // Here, because there are many ways from a game alone to the lobby.
  useEffect(() => {
    void attempt(async () => (await import("../alone/table.ts")).putTableBack(connection));
  }, []);
  const bots = nextPlayers(connection).filter(({ bot }) => bot);
  const last = bots.at(-1);
  // A new bot plays as the last one does, so that a level need be picked only once.
  const add = (): Promise<void> =>
    connection.addBot({ ...botNaming(), ...(last?.bot && { level: last.bot }) });
  return (
    <>
      <div class="lobby-bots">
        <IconButton
          icon="minus"
          label={text.removeBot}
          disabled={!last}
          onClick={() => last && attempt(() => connection.kick(last.id))}
        />
        {text.bots({ count: bots.length })}
        <IconButton icon="plus" label={text.addBot} onClick={() => attempt(add)} />
      </div>
      <Button small icon="plus" onClick={() => open({ type: "lending" })}>
        {text.addPlayer}
      </Button>
      <Button small icon="sliders" onClick={() => open({ type: "set-up" })}>
        {setUp}
      </Button>
    </>
  );
}
