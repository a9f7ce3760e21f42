import type { JSX } from "preact";
import { lobbyText } from "../../text/app/lobby/index.ts";
import { steeringText } from "../../text/app/steering/index.ts";
import { nearestPreset } from "../../text/rules/title.ts";
import { GameCards } from "../home/GameCards.tsx";
import { Invite } from "../lobby/Invite.tsx";
import { attempt } from "../look/attempt.ts";
import { useText } from "../look/language.ts";
import { Sheet } from "../look/Sheet.tsx";
import { type Inside, memberById, type Opened } from "../room/inside.ts";
import { MemberSheet } from "./MemberSheet.tsx";
import { Menu } from "./Menu.tsx";
import { People } from "./People.tsx";
import { Rename } from "./Rename.tsx";
import { RulesSheet } from "./RulesSheet.tsx";
import { SetUp } from "./SetUp.tsx";

/** Whichever of the room's sheets is open. */
export function Sheets({ opened, ...inside }: Inside & { readonly opened: Opened }): JSX.Element {
  const text = useText(steeringText);
  const lobby = useText(lobbyText);
  const { connection, open } = inside;
  const close = (): void => open(null);
  switch (opened.type) {
    case "menu":
      return <Menu {...inside} />;
    case "people":
      return <People {...inside} />;
    case "name":
      return <Rename {...inside} />;
    case "rules":
      return <RulesSheet {...inside} />;
    case "set-up":
      return <SetUp {...inside} />;
    case "member": {
      const member = memberById(connection, opened.id);
      return member ? <MemberSheet {...inside} member={member} /> : <People {...inside} />;
    }
    case "invite":
      return (
        <Sheet key="invite" title={lobby.invite} onClose={close}>
          <Invite connection={connection} full />
        </Sheet>
      );
    case "games":
      return (
        <Sheet key="games" title={text.changeGame} wide onClose={close}>
          <GameCards
            current={nearestPreset(connection.room.rules).id}
            onPick={(preset) => attempt(() => connection.setRules(preset).then(close))}
          />
        </Sheet>
      );
  }
}
