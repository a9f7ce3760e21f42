import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isLastOfPair } from "../../../../games/reversal/preview.ts";
import { Button } from "../../../ui/Button.tsx";
import { Confirm } from "../../../ui/Sheet.tsx";
import type { PlayProps } from "../props.ts";
import { useWords } from "../words.ts";

/** It keeps its place between turns, so that the hand never jumps under a thumb. */
export function SelfDestruct({ view, play }: PlayProps): JSX.Element {
  const { play: text } = useWords(view).text;
  const [askedAt, setAskedAt] = useState<string | null>(null);
  const move = view.moves.find(({ type }) => type === "self-destruct");
  const isLast = view.you === null || isLastOfPair(view, view.you);
  return (
    <>
      <Button small kind="quiet" disabled={!move} onClick={() => setAskedAt(view.step)}>
        {text.selfDestruct}
      </Button>
      {move && askedAt === view.step && (
        <Confirm
          danger
          title={text.selfDestructTitle}
          confirm={text.selfDestruct}
          onConfirm={() => void play(move)}
          onClose={() => setAskedAt(null)}
        >
          <p>{isLast ? text.selfDestructLoses : text.selfDestructWarning}</p>
        </Confirm>
      )}
    </>
  );
}
