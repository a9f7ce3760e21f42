import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { deviceText } from "../../text/messages/device.ts";
import { Moment } from "../art/Moment.tsx";
import { Button } from "../ui/Button.tsx";
import { useText } from "../ui/language.ts";
import { Screen } from "../ui/Screen.tsx";
import { useShared } from "../ui/shared.ts";
import "../ui/frame.css";
import "./device.css";
import { change, evening, type RoomKey } from "../session/device/evening.ts";
import { type LocalRoom, roomFor } from "../session/device/local-room.ts";
import { useIsElsewhere } from "../session/device/tab.ts";
import { Playing } from "./Playing.tsx";
import { Standings } from "./Standings.tsx";
import { Briefing } from "./setup/Briefing.tsx";
import { useDeviceNumbers } from "./setup/numbers.ts";
import { PickGame } from "./setup/PickGame.tsx";
import { PickWay } from "./setup/PickWay.tsx";
import { Players } from "./setup/Players.tsx";

interface DeviceProps {
  /** Back to a server's home page. The static site has none. */
  readonly onExit?: (() => void) | undefined;
}

/** A whole evening on one device, with no server. */
export function Device({ onExit }: DeviceProps): JSX.Element {
  const text = useText(deviceText);
  useDeviceNumbers();
  if (useIsElsewhere()) return <Stopped {...text.elsewhere} onGo={() => location.reload()} />;
  return (
    <>
      <Stage onExit={onExit} />
      <Standings />
    </>
  );
}

function Stage({ onExit }: DeviceProps): JSX.Element {
  const { stage, room } = useShared(evening);
  switch (stage) {
    case "game":
      return <PickGame onExit={onExit} />;
    case "way":
      return <PickWay />;
    case "players":
      return <Players />;
    case "briefing":
      return <Briefing />;
    case "playing":
      return room ? <Opening key={room.id} roomKey={room} /> : <Players />;
  }
}

function Opening({ roomKey }: { readonly roomKey: RoomKey }): JSX.Element | null {
  const text = useText(deviceText);
  const [room, setRoom] = useState<LocalRoom | "damaged" | null>(null);
  useEffect(() => void roomFor(roomKey).then(setRoom, () => setRoom("damaged")), []);
  if (room !== "damaged") return room && <Playing room={room} />;
  return <Stopped {...text.damaged} onGo={() => change({ stage: "players", room: null })} />;
}

interface StoppedProps {
  readonly title: string;
  readonly hint: string;
  readonly go: string;
  readonly onGo: () => void;
}

function Stopped({ title, hint, go, onGo }: StoppedProps): JSX.Element {
  const action = (
    <Button kind="primary" onClick={onGo}>
      {go}
    </Button>
  );
  return (
    <Screen title={title} hint={hint} action={action} centred>
      <Moment kind="pass-device" class="device-picture" />
    </Screen>
  );
}
