import type { JSX } from "preact";
import { deviceText } from "../../text/messages/device.ts";
import { showsStandings } from "../session/device/season.ts";
import { useText } from "../ui/language.ts";
import { lazy } from "../ui/lazy.tsx";
import { useShared } from "../ui/shared.ts";
import { Way } from "../ui/Way.tsx";

const DeviceStandings = lazy(
  async () => (await import("../season/DeviceStandings.tsx")).DeviceStandings,
);

/** The standings, over whichever page asked for them. */
export function Standings(): JSX.Element | null {
  const isShown = useShared(showsStandings);
  return isShown ? <DeviceStandings onClose={() => showsStandings.set(false)} /> : null;
}

export function StandingsWay({ onOpen }: { readonly onOpen?: () => void }): JSX.Element {
  const { title, hint } = useText(deviceText).standings;
  const open = (): void => {
    onOpen?.();
    showsStandings.set(true);
  };
  return <Way icon="cup" title={title} hint={hint} onClick={open} />;
}
