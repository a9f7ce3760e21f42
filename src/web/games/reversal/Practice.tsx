import type { JSX } from "preact";
import { screenText } from "../../../text/reversal/screens/index.ts";
import { Button, IconButton } from "../../look/Button.tsx";
import { useText } from "../../look/language.ts";
import { GuideButton } from "../GuideButton.tsx";
import type { PracticeProps } from "../index.ts";
import { Phone } from "./Phone.tsx";
import "./Practice.css";
import { usePractice } from "./usePractice.ts";

/** A game against three bots, with no room and no server. */
export function Practice({ onExit }: PracticeProps): JSX.Element {
  const text = useText(screenText).practice;
  const { carryOn, again, ...game } = usePractice(text.names);
  const after = (
    <Button kind="primary" onClick={again}>
      {text.again}
    </Button>
  );
  return (
    <>
      <header class="rev-practice-bar">
        <IconButton icon="back" label={text.leave} onClick={onExit} />
        <span class="eyebrow">{text.title}</span>
        <GuideButton rules={game.view.rules} />
      </header>
      <Phone key={game.room.id} {...game} after={after} />
      {game.beat && (
        <footer class="screen-action">
          <Button kind="primary" onClick={carryOn}>
            {text.carryOn}
          </Button>
        </footer>
      )}
    </>
  );
}
