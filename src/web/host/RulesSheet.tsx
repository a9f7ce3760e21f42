import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hostText } from "../../text/messages/host.ts";
import { partOf } from "../games/index.ts";
import { useAddresses } from "../lobby/addresses.ts";
import { PaperButton } from "../paper/PaperButton.tsx";
import { inPlay, type RoomProps } from "../session/room.ts";
import { Button } from "../ui/Button.tsx";
import { Choice } from "../ui/Choice.tsx";
import { useText } from "../ui/language.ts";
import { lazy } from "../ui/lazy.tsx";
import { Sheet } from "../ui/Sheet.tsx";

const TonightsRules = lazy(async () => (await import("../rules/TonightsRules.tsx")).TonightsRules);
const RulesEditor = lazy(async () => (await import("../rules/RulesEditor.tsx")).RulesEditor);

/** Tonight's rules and how to play, for everyone, and the way to change them, for the host. */
export function RulesSheet(props: RoomProps & { readonly atCards: boolean }): JSX.Element {
  const { connection, open, atCards } = props;
  const text = useText(hostText);
  const [page, setPage] = useState<"tonight" | "guide" | "editor">("tonight");
  const { chosen } = useAddresses();
  const { me, room, view } = connection;
  const { rules, table } = room;
  const players = view?.players.length ?? table.fit ?? table.players;
  const Guide = partOf(rules.game, "Guide");
  const close = (): void => open(null);
  if (me.host && (atCards || page === "editor")) {
    return (
      <RulesEditor
        rules={rules}
        players={players}
        page={atCards ? "cards" : "customs"}
        address={`${chosen}/`}
        onChange={connection.setRules}
        onClose={close}
      />
    );
  }
  const paper = <PaperButton rules={rules} players={players} />;
  const edit = me.host && !inPlay(connection) && (
    <>
      <Button icon="sliders" onClick={() => setPage("editor")}>
        {text.houseRules}
      </Button>
      {paper}
    </>
  );
  return (
    <Sheet title={text.rules} action={edit} onClose={close}>
      {Guide && (
        <Choice
          label={text.rules}
          hideLabel
          options={[
            { value: "tonight", label: text.tonight },
            { value: "guide", label: text.guide },
          ]}
          value={page}
          onChange={setPage}
        />
      )}
      {Guide && page === "guide" ? (
        <Guide rules={rules} players={players} />
      ) : (
        <TonightsRules rules={rules} players={players} />
      )}
      {!edit && paper}
    </Sheet>
  );
}
