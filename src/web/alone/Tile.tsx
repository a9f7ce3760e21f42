import type { ComponentChildren, JSX } from "preact";
import { aloneText } from "../../text/messages/alone.ts";
import { CardBack } from "../art/CardBack.tsx";
import { Icon } from "../ui/Icon.tsx";
import { useText } from "../ui/language.ts";

interface ChoiceProps<Option> {
  readonly chosen: Option | null;
  readonly onChoose: (choice: Option | null) => void;
}

interface TileProps<Option> extends ChoiceProps<Option> {
  readonly option: Option | null;
  readonly title: string;
  /** Its picture. */
  readonly children: ComponentChildren;
}

/** One card to choose. All on a page are one group of radio buttons. */
export function Tile<Option extends string>(props: TileProps<Option>): JSX.Element {
  const { option, chosen, onChoose, title, children } = props;
  const isChosen = option === chosen;
  return (
    <label class={`alone-tile ${isChosen ? "chosen" : ""}`}>
      <input type="radio" name="alone" checked={isChosen} onChange={() => onChoose(option)} />
      {children}
      <span>{title}</span>
      {isChosen && <Icon name="check" />}
    </label>
  );
}

export function Surprise<Option extends string>(props: ChoiceProps<Option>): JSX.Element {
  return (
    <Tile {...props} option={null} title={useText(aloneText).surprise}>
      <CardBack />
    </Tile>
  );
}
