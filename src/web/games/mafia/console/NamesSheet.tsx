import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Connection } from "../../../../client/connection.ts";
import { at } from "../../../../engine/plain.ts";
import { mafiaConsoleText } from "../../../../text/messages/mafia-console.ts";
import { nextPlayers } from "../../../session/room.ts";
import { attempt } from "../../../ui/attempt.ts";
import { Button } from "../../../ui/Button.tsx";
import { useText } from "../../../ui/language.ts";
import { NameList } from "../../../ui/NameList.tsx";
import { NotAdded } from "../../../ui/NotAdded.tsx";
import { Sheet } from "../../../ui/Sheet.tsx";
import { shared } from "../../../ui/shared.ts";

interface NamesSheetProps {
  readonly connection: Connection;
  readonly onClose: () => void;
}

/** The narrator adds players who have no phone. */
export function NamesSheet({ connection, onClose }: NamesSheetProps): JSX.Element {
  const text = useText(mafiaConsoleText).lobby;
  const [draft] = useState(() => shared(""));
  const [isAsking, setAsking] = useState(false);
  const players = nextPlayers(connection);
  const close = (): void => (draft.get().trim() ? setAsking(true) : onClose());
  const remove = (index: number): unknown => attempt(() => connection.kick(at(players, index).id));
  const done = (
    <Button kind="primary" onClick={close}>
      {text.done}
    </Button>
  );
  return (
    <Sheet title={text.noPhones} action={done} onClose={close}>
      <NameList
        names={players.map(({ name }) => name ?? "")}
        draft={draft}
        onAdd={(name) => connection.addPlayer(name)}
        onRemove={connection.me.host ? remove : undefined}
      />
      {isAsking && (
        <NotAdded typed={draft.get()} onDrop={onClose} onClose={() => setAsking(false)} />
      )}
    </Sheet>
  );
}
