import type { JSX } from "preact";
import { mafiaConsoleText } from "../../../../text/messages/mafia-console.ts";
import { useText } from "../../../ui/language.ts";
import { Way } from "../../../ui/Way.tsx";

export type DealWay = "parlour" | "cards" | "first-out";

interface DealWaysProps {
  readonly hasPhones: boolean;
  readonly ways: readonly DealWay[];
  readonly onPick: (way: DealWay) => unknown;
}

export function DealWays({ hasPhones, ways, onPick }: DealWaysProps): JSX.Element {
  const text = useText(mafiaConsoleText).lobby;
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
