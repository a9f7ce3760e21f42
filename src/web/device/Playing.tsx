import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { deviceText } from "../../text/messages/device.ts";
import { GameScreen } from "../games/GameScreen.tsx";
import { GuideButton } from "../games/GuideButton.tsx";
import { Console } from "../games/mafia/console/Console.tsx";
import { useJournal } from "../games/mafia/console/journal.ts";
import { cardTableOf } from "../games/mafia/console/room.ts";
import { isNarrated } from "../games/mafia/device/narrated.ts";
import { MafiaOnDevice } from "../games/mafia/device/OneDevice.tsx";
import { ReversalOnDevice } from "../games/reversal/OneDevice.tsx";
import { evening } from "../session/device/evening.ts";
import type { LocalRoom } from "../session/device/local-room.ts";
import { useWakeLock } from "../session/hooks.ts";
import { IconButton } from "../ui/Button.tsx";
import { useText } from "../ui/language.ts";
import { useChanges, useShared } from "../ui/shared.ts";
import { Bar } from "./Bar.tsx";
import { Menu } from "./Menu.tsx";
import { Briefing } from "./setup/Briefing.tsx";

export function Playing({ room }: { readonly room: LocalRoom }): JSX.Element {
  const text = useText(deviceText);
  const tonight = useShared(evening);
  const [hasMenu, setMenu] = useState(false);
  useChanges(room);
  useWakeLock();
  const { host, table } = room;
  const { view } = table;
  const { matches } = host.room;
  const journal = useJournal(host);
  // The narrator has undone their way back to before the cards.
  if (!view && !cardTableOf(host, journal)) return <Briefing />;

  function content(): JSX.Element {
    if (view?.game === "reversal")
      return <ReversalOnDevice key={matches} room={room} view={view} />;
    if (view && !isNarrated(tonight, journal)) {
      return (
        <MafiaOnDevice
          key={matches}
          room={room}
          view={view}
          journal={journal}
          isMenuOpen={hasMenu}
        />
      );
    }
    return (
      <Console connection={host} isOnlyDevice>
        <GameScreen room={room} />
      </Console>
    );
  }
  return (
    <>
      <Bar>
        {view?.game === "reversal" && <GuideButton rules={view.rules} />}
        <IconButton icon="menu" label={text.menu.title} onClick={() => setMenu(true)} />
      </Bar>
      {content()}
      {hasMenu && <Menu room={room} journal={journal} onClose={() => setMenu(false)} />}
    </>
  );
}
