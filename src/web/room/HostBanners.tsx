import type { JSX } from "preact";
import type { Connection } from "../../client/index.ts";
import { hostText } from "../../text/messages/host.ts";
import { askersFor, strandedOf } from "../session/members.ts";
import { beatNow, inPlay, isAlone, type RoomProps } from "../session/room.ts";
import { useText } from "../ui/language.ts";
import { useAfter } from "../ui/useAfter.ts";
import { Banner } from "./Banner.tsx";

/** What waits on the host. */
export function HostBanners({ connection, open }: RoomProps): JSX.Element {
  return (
    <>
      <SlowNight connection={connection} />
      <SeatNews connection={connection} open={open} />
      <NoPhone connection={connection} open={open} />
    </>
  );
}

/** Parlour would wait for ever for a player whom it cannot ask. The lobby has its own warning. */
function NoPhone({ connection, open }: RoomProps): JSX.Element | null {
  const text = useText(hostText).stranded;
  const { view, room } = connection;
  const [member] = view || room.briefing ? strandedOf(connection) : [];
  if (!member) return null;
  return (
    <Banner action={text.choose} onAct={() => open({ type: "lending", id: member.id })}>
      {text.has({ names: member.name ?? "", count: 1 })}
    </Banner>
  );
}

/** The first seat that waits on the host: one that a new device asks for, or one left empty. */
function SeatNews({ connection, open }: RoomProps): JSX.Element | null {
  const text = useText(hostText).banners;
  const { room, view } = connection;
  const asked = room.members.find((member) => askersFor(connection, member).length > 0);
  const empty = room.members.find(
    ({ left, seat }) => left && seat !== null && inPlay(connection) && view?.players[seat]?.alive,
  );
  const member = asked ?? empty;
  if (!member) return null;
  return (
    <Banner action={text.decide} onAct={() => open({ type: "member", id: member.id })}>
      {(asked ? text.asksFor : text.hasLeft)({ name: member.name ?? "" })}
    </Banner>
  );
}

/** Long enough for the table to have been told why it waits, and to have mended that itself. */
const NIGHT_PATIENCE_MS = 40_000;

/** Offers the host the end of a night that drags. It tells them nothing of whom it waits for. */
function SlowNight({ connection }: { readonly connection: Connection }): JSX.Element | null {
  const text = useText(hostText).banners;
  const { room } = connection;
  const isRunning = !room.paused && !beatNow(connection) && room.narrator === null;
  const night = room.clocks.find(({ phase, totalMs }) => phase === "night" && totalMs === null);
  const step = isRunning && !isAlone(connection) ? night?.step : undefined;
  const isSlow = useAfter(NIGHT_PATIENCE_MS, step);
  if (!isSlow || step === undefined || room.skip) return null;
  return (
    <Banner action={text.endWait} onAct={() => connection.skip(step)}>
      {text.dragging}
    </Banner>
  );
}
