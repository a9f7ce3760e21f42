import type { JSX } from "preact";
import { deviceText } from "../../../text/device/index.ts";
import { Moment, type MomentKind } from "../../art/Moment.tsx";
import { useText } from "../../look/language.ts";
import { Screen } from "../../look/Screen.tsx";
import { Bar } from "../Bar.tsx";
import { change, type Way } from "../evening.ts";

const WAYS: readonly (readonly [Way, MomentKind])[] = [
  ["pass", "pass-device"],
  ["middle", "eyes-closed"],
  ["console", "badge"],
];

export function PickWay(): JSX.Element {
  const text = useText(deviceText);
  return (
    <>
      <Bar onBack={() => change({ stage: "game" })} />
      <Screen title={text.pickWay} centred>
        {WAYS.map(([way, picture]) => (
          <button
            key={way}
            type="button"
            class="device-way"
            onClick={() => change({ way, stage: "players" })}
          >
            <Moment kind={picture} />
            <span>
              <strong>{text.ways[way].title}</strong>{" "}
              <span class="muted">{text.ways[way].hint}</span>
            </span>
          </button>
        ))}
      </Screen>
    </>
  );
}
