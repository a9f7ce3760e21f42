import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { attempt } from "./attempt.ts";
import { Button, type ButtonProps } from "./Button.tsx";
import { Confirm } from "./Sheet.tsx";

interface CommandButtonProps extends Pick<ButtonProps, "kind" | "icon"> {
  readonly label: string;
  /** For what cannot be taken back: the question, and what will follow. */
  readonly ask?: readonly [question: string, ...consequences: string[]] | undefined;
  readonly work: () => Promise<unknown>;
  readonly onDone: () => void;
}

/** A button in a sheet, which gives one command. */
export function CommandButton({
  label,
  ask,
  work,
  onDone,
  ...look
}: CommandButtonProps): JSX.Element {
  const [isAsking, setIsAsking] = useState(false);
  const act = (): void => {
    onDone();
    void attempt(work);
  };
  const [question, ...consequences] = ask ?? [];
  return (
    <>
      <Button {...look} onClick={ask ? () => setIsAsking(true) : act}>
        {label}
      </Button>
      {isAsking && question && (
        <Confirm
          title={question}
          confirm={label}
          danger={look.kind !== "primary"}
          onConfirm={act}
          onClose={() => setIsAsking(false)}
        >
          {consequences.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </Confirm>
      )}
    </>
  );
}
