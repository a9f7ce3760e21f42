import type { JSX } from "preact";
import { deviceText } from "../../text/messages/device.ts";
import { Button, IconButton } from "./Button.tsx";
import { Form } from "./Form.tsx";
import { useText } from "./language.ts";
import { useNamesField } from "./names-field.ts";
import { PlayerToken } from "./PlayerToken.tsx";
import { SeatOrder } from "./SeatOrder.tsx";
import type { Shared } from "./shared.ts";
import { TextField } from "./TextField.tsx";
import "./NameList.css";

interface NameListProps {
  readonly names: readonly string[];
  /** May throw a refusal, which is shown under the field. */
  readonly onAdd: (name: string) => unknown;
  readonly onRemove: ((index: number) => unknown) | undefined;
  /** Lets the names be put in another order. */
  readonly onMove?: (from: number, to: number) => void;
  /** Holds what is typed and not yet added, for a caller who must not lose it. */
  readonly draft?: Shared<string>;
}

/** The names of players who have no phone to type their own. */
export function NameList({ names, onAdd, onRemove, onMove, draft }: NameListProps): JSX.Element {
  const text = useText(deviceText).nameList;
  const { field, add } = useNamesField(onAdd, undefined, draft);
  const players = names.map((name, seat) => ({ seat, name }));
  function toolsFor(index: number): JSX.Element {
    const name = names[index] ?? "";
    return (
      <>
        {onMove && (
          <IconButton
            class="name-list-raise"
            icon="back"
            label={text.raise({ name })}
            onClick={() => onMove(index, index - 1)}
          />
        )}
        {onRemove && (
          <IconButton icon="close" label={text.remove({ name })} onClick={() => onRemove(index)} />
        )}
      </>
    );
  }
  return (
    <>
      <Form class="name-list-form" onSubmit={add}>
        <TextField
          label={text.name}
          hint={text.hint}
          {...field}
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
        {text.count({ count: names.length })}
      </p>
      {onMove && names.length > 1 ? (
        <SeatOrder players={players} onMove={onMove} toolsFor={toolsFor} />
      ) : (
        names.length > 0 && (
          <ol class="name-list">
            {players.map((player) => (
              <li key={player.name}>
                <PlayerToken {...player} size="small" />
                {toolsFor(player.seat)}
              </li>
            ))}
          </ol>
        )
      )}
    </>
  );
}
