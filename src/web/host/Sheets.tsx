import type { JSX } from "preact";
import { appText } from "../../text/messages/app.ts";
import { Invite } from "../lobby/Invite.tsx";
import { memberById, type Opened, type RoomProps } from "../session/room.ts";
import { useText } from "../ui/language.ts";
import { lazy } from "../ui/lazy.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { ChangeGame } from "./ChangeGame.tsx";
import { MemberSheet } from "./MemberSheet.tsx";
import { Menu } from "./Menu.tsx";
import { People } from "./People.tsx";
import { Rename } from "./Rename.tsx";
import { RulesSheet } from "./RulesSheet.tsx";
import { SetUp } from "./SetUp.tsx";

const LendingSheet = lazy(async () => (await import("../lending/LendingSheet.tsx")).LendingSheet);
const LastMatch = lazy(async () => (await import("../season/LastMatch.tsx")).LastMatch);
const SeatsSheet = lazy(async () => (await import("../seats/SeatsSheet.tsx")).SeatsSheet);
const StandingsSheet = lazy(
  async () => (await import("../season/StandingsSheet.tsx")).StandingsSheet,
);

/** Whichever of the room's sheets is open. */
export function Sheets({
  opened,
  ...roomProps
}: RoomProps & { readonly opened: Opened }): JSX.Element {
  const lobby = useText(appText).lobby;
  const { connection, open } = roomProps;
  const close = (): void => open(null);
  switch (opened.type) {
    case "menu":
      return <Menu {...roomProps} />;
    case "people":
      return <People {...roomProps} />;
    case "name":
      return <Rename {...roomProps} />;
    case "rules":
    case "cards":
      return <RulesSheet {...roomProps} atCards={opened.type === "cards"} />;
    case "set-up":
      return <SetUp {...roomProps} />;
    case "member": {
      const member = memberById(connection, opened.id);
      return member ? <MemberSheet {...roomProps} member={member} /> : <People {...roomProps} />;
    }
    case "invite":
      return (
        <Sheet key="invite" title={lobby.invite} onClose={close}>
          <Invite connection={connection} full />
        </Sheet>
      );
    case "lending":
      return <LendingSheet {...roomProps} id={opened.id} />;
    case "seats":
      return <SeatsSheet {...roomProps} />;
    case "standings":
      return <StandingsSheet {...roomProps} />;
    case "last-game":
      return <LastMatch {...roomProps} />;
    case "games":
      return <ChangeGame {...roomProps} />;
  }
}
