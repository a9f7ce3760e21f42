import type { JSX } from "preact";
import { deviceText } from "../../../text/messages/device.ts";
import { Moment, type MomentKind } from "../../art/Moment.tsx";
import { change, type Way } from "../../session/device/evening.ts";
import { useText } from "../../ui/language.ts";
import { Screen } from "../../ui/Screen.tsx";
import { StepBar } from "./StepBar.tsx";

const WAYS: readonly (readonly [Way, MomentKind])[] = [
  ["pass", "pass-device"],
  ["middle", "eyes-closed"],
  ["console", "badge"],
];

export function PickWay(): JSX.Element {
  const text = useText(deviceText);
  return (
    <>
      <StepBar step="way" />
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
