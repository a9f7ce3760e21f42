import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { consoleText } from "../../text/console/index.ts";
import { Button, IconButton } from "../look/Button.tsx";
import { Form } from "../look/Form.tsx";
import { useText } from "../look/language.ts";
import { PlayerToken } from "../look/PlayerToken.tsx";
import { TextField } from "../look/TextField.tsx";
import { useBusy } from "../look/useBusy.ts";
import "./Roster.css";

interface RosterProps {
  readonly names: readonly string[];
  /** May throw a refusal, which is shown under the field. */
  readonly onAdd: (name: string) => unknown;
  readonly onRemove: ((index: number) => unknown) | undefined;
  /** Swaps a player with the one before. */
  readonly onRaise?: (index: number) => void;
}

/** The names of players who have no phone to type their own. */
export function Roster({ names, onAdd, onRemove, onRaise }: RosterProps): JSX.Element {
  const text = useText(consoleText).roster;
  const [typed, setTyped] = useState("");
  const { error, run, clear } = useBusy();
  async function add(): Promise<void> {
    const waiting = typed
      .split(/[,，、]/u)
      .map((name) => name.trim())
      .filter(Boolean);
    setTyped("");
    for (const [index, name] of waiting.entries()) {
      try {
        await onAdd(name);
      } catch (refusal) {
        setTyped(waiting.slice(index).join(", "));
        throw refusal;
      }
    }
  }
  function type(value: string): void {
    setTyped(value);
    clear();
  }
  return (
    <>
      <Form class="roster-form" onSubmit={() => run(add)}>
        <TextField
          label={text.name}
          hint={text.hint}
          value={typed}
          error={error}
          onChange={type}
          autocapitalize="words"
          enterkeyhint="enter"
          spellcheck={false}
        />
        {/* Taking the focus would put a phone's keyboard away between names. */}
        <Button type="submit" small onMouseDown={(event) => event.preventDefault()}>
          {text.add}
        </Button>
      </Form>
      <p class="eyebrow" role="status">
        {text.count(names.length)}
      </p>
      {names.length > 0 && (
        <ol class="roster">
          {names.map((name, index) => (
            <li key={name}>
              <PlayerToken seat={index} name={name} size="small" />
              {onRaise && index > 0 && (
                <IconButton
                  class="roster-raise"
                  icon="back"
                  label={text.raise(name)}
                  onClick={() => onRaise(index)}
                />
              )}
              {onRemove && (
                <IconButton
                  icon="close"
                  label={text.remove(name)}
                  onClick={() => onRemove(index)}
                />
              )}
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
