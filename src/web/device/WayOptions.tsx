import type { JSX } from "preact";
import { deviceText } from "../../text/messages/device.ts";
import { change, evening } from "../session/device/evening.ts";
import { useText } from "../ui/language.ts";
import { Switch } from "../ui/Switch.tsx";
import { useShared } from "../ui/shared.ts";

/** The switches that belong to this way of playing, and not to the rules. */
export function WayOptions(): JSX.Element {
  const text = useText(deviceText).options;
  const tonight = useShared(evening);
  const shown = [
    ...(tonight.way === "middle" ? (["countsAloud", "countsTwice"] as const) : []),
    "firstOutNarrates" as const,
  ];
  return (
    <>
      {shown.map((option) => (
        <Switch
          key={option}
          label={text[option]}
          checked={tonight[option]}
          onChange={(isOn) => change({ [option]: isOn })}
        />
      ))}
    </>
  );
}
