import type { JSX } from "preact";
import { seatsText } from "../../text/messages/seats.ts";
import { useText } from "../ui/language.ts";
import { Switch } from "../ui/Switch.tsx";

export function NumbersSwitch(props: {
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}): JSX.Element {
  const text = useText(seatsText);
  return <Switch label={text.numbers} hint={text.numbersHint} {...props} />;
}
