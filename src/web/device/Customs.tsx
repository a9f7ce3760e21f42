import type { JSX } from "preact";
import { deviceText } from "../../text/device/index.ts";
import { useText } from "../look/language.ts";
import { Switch } from "../look/Switch.tsx";
import { useShared } from "../look/shared.ts";
import { change, evening } from "./evening.ts";

/** The switches that belong to this way of playing, and not to the rules. */
export function Customs(): JSX.Element {
  const text = useText(deviceText).customs;
  const tonight = useShared(evening);
  const shown = [
    ...(tonight.way === "middle" ? (["countsAloud", "countsTwice"] as const) : []),
    "firstOutNarrates" as const,
  ];
  return (
    <>
      {shown.map((custom) => (
        <Switch
          key={custom}
          label={text[custom]}
          checked={tonight[custom]}
          onChange={(isOn) => change({ [custom]: isOn })}
        />
      ))}
    </>
  );
}
