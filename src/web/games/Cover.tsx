import type { JSX } from "preact";
import type { Seat } from "../../engine/game.ts";
import { appText } from "../../text/messages/app.ts";
import { deviceText } from "../../text/messages/device.ts";
import { useAnnounce } from "../ui/Announcer.tsx";
import { Button } from "../ui/Button.tsx";
import { useText } from "../ui/language.ts";
import { Screen, type ScreenProps } from "../ui/Screen.tsx";
import { SeatEmblem } from "../ui/SeatEmblem.tsx";
import { useAfter } from "../ui/useAfter.ts";
import "./Cover.css";

interface TakeProps {
  readonly name: string;
  readonly onTake: () => void;
}

/** A cover may come while the last player is still tapping about, and must not open for them. */
const PASSING_MS = 600;

export function TakeButton({ name, onTake }: TakeProps): JSX.Element {
  const text = useText(deviceText).cover;
  useAnnounce(`${text.passTo} ${name}`);
  return (
    <Button kind="primary" disabled={!useAfter(PASSING_MS, name)} onClick={onTake}>
      {text.iAm({ name })}
    </Button>
  );
}

export interface CoverProps extends TakeProps, ScreenProps {
  readonly seat: Seat;
  readonly onCancel?: () => void;
}

/** What lies over the screen while the device goes from hand to hand. */
export function Cover(props: CoverProps): JSX.Element {
  const { seat, name, onTake, onCancel, hint, time, theme, eyebrow, children } = props;
  const text = useText(deviceText).cover;
  const { cancel } = useText(appText).ui;
  const action = (
    <>
      <TakeButton name={name} onTake={onTake} />
      {props.action}
      {onCancel && (
        <Button kind="quiet" small onClick={onCancel}>
          {cancel}
        </Button>
      )}
    </>
  );
  return (
    <Screen class="device-cover" time={time} theme={theme} action={action} centred>
      <p class="eyebrow">{eyebrow}</p>
      <SeatEmblem index={seat} />
      <h1>
        <span>{text.passTo}</span> <bdi>{name}</bdi>
      </h1>
      <p>{hint ?? text.shield}</p>
      {children}
    </Screen>
  );
}
