import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { deviceText } from "../../text/device/index.ts";
import { Console } from "../console/Console.tsx";
import { useJournal } from "../console/journal.ts";
import { cardTableOf } from "../console/room.ts";
import { GuideButton } from "../games/GuideButton.tsx";
import { IconButton } from "../look/Button.tsx";
import { useText } from "../look/language.ts";
import { useChanges, useShared } from "../look/shared.ts";
import { useWakeLock } from "../room/hooks.ts";
import { Bar } from "./Bar.tsx";
import { evening } from "./evening.ts";
import { GameScreen } from "./GameScreen.tsx";
import type { LocalRoom } from "./local-room.ts";
import { Menu } from "./Menu.tsx";
import { Mafia } from "./mafia/Mafia.tsx";
import { isNarrated } from "./mafia/narrated.ts";
import { Reversal } from "./Reversal.tsx";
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

  function stage(): JSX.Element {
    if (view?.game === "reversal") return <Reversal key={matches} room={room} view={view} />;
    if (view && !isNarrated(tonight, journal)) {
      return <Mafia key={matches} room={room} view={view} journal={journal} isHeld={hasMenu} />;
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
      {stage()}
      {hasMenu && <Menu room={room} journal={journal} onClose={() => setMenu(false)} />}
    </>
  );
}
