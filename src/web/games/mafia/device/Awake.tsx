// What those who have been woken see. All other eyes are closed, so it is large and plain.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RoleId } from "../../../../games/mafia/rules.ts";
import { deviceText } from "../../../../text/messages/device.ts";
import { mafiaNightText } from "../../../../text/messages/mafia-night.ts";
import { useLanguage, useText } from "../../../ui/language.ts";
import { Thumb } from "../console/Thumb.tsx";
import { NightNames } from "../steps/Night.tsx";
import { markedKeys } from "../strip/answer.ts";
import { whyMissed } from "../strip/prompt.ts";
import type { Key } from "../strip/taps.ts";
import { useWords } from "../words.ts";
import type { Woken } from "./call-list.ts";
import { calledLines } from "./morning.ts";
import { ownView, tappingOf } from "./picks.ts";
import type { DeviceProps } from "./props.ts";
import { nightIn, useKeeping } from "./seats.ts";
import { actorLines, actorsOf, aloneWith, readersOf, tapInCall, tapperOf } from "./woken.ts";

interface AwakeProps extends DeviceProps {
  readonly woken: Woken;
  /** Whether taps still count. */
  readonly isOpen: boolean;
}

export function Awake(props: AwakeProps): JSX.Element {
  const { woken } = props;
  const language = useLanguage();
  const { noNews } = useText(mafiaNightText).today;
  if (woken.type === "actor") return <Acting {...props} role={woken.role} />;
  const { secrets, viewOf } = nightIn(props);
  const [reader] = woken.type === "player" ? [woken.seat] : readersOf(secrets, woken.role);
  return <Lines lines={reader === undefined ? [noNews] : calledLines(language, viewOf(reader))} />;
}

function Lines({ lines }: { readonly lines: readonly string[] }): JSX.Element {
  return (
    <div class="device-lines" role="status">
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}

function Acting(props: AwakeProps & { readonly role: RoleId }): JSX.Element {
  const { view, role, isOpen } = props;
  const text = useText(deviceText).calls;
  const { language, who } = useWords(view);
  const [missed, setMissed] = useState<string | undefined>(undefined);
  const keep = useKeeping(props);
  const night = nightIn(props);
  const actors = actorsOf(night, role);
  const tapper = isOpen ? tapperOf(night, role) : undefined;
  if (actors.length === 0) return <Lines lines={[text.nothing]} />;

  const lines = actors.flatMap((seat) => {
    const own = actorLines(language, night, role, seat);
    return actors.length > 1 ? [text.whose({ name: who(seat), lines: own.join(" ") })] : own;
  });
  const findings = night.secrets.findings.filter(
    ({ seat, round }) => round === view.round && actors.includes(seat),
  );
  function tap(key: Key): void {
    if (tapper === undefined) return;
    const tapped = tapInCall(night, role, key);
    const isMissed = tapped.missed !== undefined;
    setMissed(isMissed ? whyMissed(language, night.viewOf(tapper), key) : undefined);
    void keep(tapped);
  }
  return (
    <>
      {findings.map(({ seat, side }) => (
        <Thumb key={seat} isDown={side === "mafia"} />
      ))}
      <Lines lines={missed ? [missed, ...lines] : lines} />
      {tapper !== undefined && (
        <NightNames
          view={aloneWith(view, role)}
          marked={markedKeys(ownView(night, tapper), tappingOf(night, tapper))}
          repeats={tappingOf(night, tapper).first !== undefined}
          onTap={tap}
        />
      )}
    </>
  );
}
