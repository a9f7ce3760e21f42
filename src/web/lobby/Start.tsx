import type { JSX } from "preact";
import type { Connection } from "../../client/index.ts";
import { appText } from "../../text/messages/app.ts";
import { nextPlayers, type RoomProps } from "../session/room.ts";
import { attempt, useExplanation } from "../ui/attempt.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { useText } from "../ui/language.ts";

/** The host's one button, which says what it will do about a table of the wrong size. */
export function Start({ connection }: { readonly connection: Connection }): JSX.Element {
  const text = useText(appText).lobby;
  const { players, fit, problem } = connection.room.table;
  const why = useExplanation(fit === null ? problem : null);
  if (fit === null) {
    return (
      <p class="panel" role="status">
        {why} <strong>{text.tooMany}</strong>
      </p>
    );
  }
  const change = fit > players ? text.startWith : text.startWithout;
  return (
    <Button kind="primary" onClick={() => attempt(() => connection.brief())}>
      {fit === players ? text.start : change({ count: Math.abs(fit - players) })}
    </Button>
  );
}

export function HostTools({ connection, open }: RoomProps): JSX.Element {
  const text = useText(appText).lobby;
  const bots = nextPlayers(connection).filter(({ bot }) => bot);
  const last = bots.at(-1);
  // A new bot plays as the last one does, so that a level need be picked only once.
  const add = (): Promise<void> => connection.addBot(last?.bot ? { level: last.bot } : {});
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
      <Button small icon="sliders" onClick={() => open({ type: "set-up" })}>
        {text.setUp}
      </Button>
    </>
  );
}
