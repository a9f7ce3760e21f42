import type { JSX } from "preact";
import { consoleText } from "../../text/console/index.ts";
import { useText } from "../look/language.ts";
import { Way } from "../look/Way.tsx";

export type DealWay = "parlour" | "cards" | "first-out";

interface DealWaysProps {
  readonly hasPhones: boolean;
  readonly ways: readonly DealWay[];
  readonly onPick: (way: DealWay) => unknown;
}

export function DealWays({ hasPhones, ways, onPick }: DealWaysProps): JSX.Element {
  const text = useText(consoleText).lobby;
  const rows = {
    parlour: {
      icon: "phone",
      title: text.parlour,
      hint: hasPhones ? text.parlourPhonesHint : text.parlourHint,
    },
    cards: { icon: "cards", title: text.real, hint: text.realHint },
    "first-out": { icon: "people", title: text.firstOut, hint: text.firstOutHint },
  } as const;
  return (
    <div class="ways">
      {ways.map((way) => (
        <Way key={way} {...rows[way]} onClick={() => onPick(way)} />
      ))}
    </div>
  );
}
