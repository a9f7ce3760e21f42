import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Connection, createRoom } from "../../client/index.ts";
import type { Rules } from "../../games/index.ts";
import { homeText } from "../../text/messages/home.ts";
import { presetWords, titleOf } from "../../text/rules/title.ts";
import { partOf } from "../games/index.ts";
import { NameField } from "../join/NameField.tsx";
import { gameOfPreset } from "../rules/GameCards.tsx";
import { goInto, lastName } from "../session/places.ts";
import { HOME } from "../session/route.ts";
import { attempt } from "../ui/attempt.ts";
import { Button } from "../ui/Button.tsx";
import { Form } from "../ui/Form.tsx";
import { useLanguage, useText } from "../ui/language.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { useBusy } from "../ui/useBusy.ts";
import { Way } from "../ui/Way.tsx";

interface OpenRoomProps {
  readonly preset: string;
  /** House rules to open the room with, in place of the preset that they are nearest to. */
  readonly rules?: Rules;
  readonly onPractice?: (game: string) => void;
  readonly onClose: () => void;
}

/** The one question between picking a game and its lobby. */
export function OpenRoom({ preset, rules, onPractice, onClose }: OpenRoomProps): JSX.Element {
  const text = useText(homeText);
  const language = useLanguage();
  const words = presetWords(language, preset);
  const [name, setName] = useState(lastName.get() ?? "");
  const { busy, error, run } = useBusy();
  const game = gameOfPreset(preset);

  const create = (who: { name?: string }): Promise<Connection> =>
    createRoom(HOME, { ...who, rules: rules ?? preset, settings: { remote: false } });
  const asPlayer = async (): Promise<void> => {
    goInto(await create({ name }), false);
    lastName.set(name);
  };
  const asScreen = async (): Promise<void> => goInto(await create({}), true);
  const alone = async (): Promise<void> => {
    const connection = await create({ name: name.trim() || text.aloneName });
    await attempt(() => connection.brief());
    goInto(connection, false);
  };

  return (
    <Sheet title={rules ? titleOf(language, rules) : words.title} onClose={onClose}>
      {!rules && <p>{words.blurb}</p>}
      <Form onSubmit={() => run(asPlayer)}>
        <NameField value={name} onChange={setName} error={error} />
        <Button kind="primary" type="submit" aria-busy={busy}>
          {text.open}
        </Button>
      </Form>
      <h3 class="eyebrow">{text.otherWays}</h3>
      <div class="ways">
        <Way
          icon="screen"
          title={text.asScreen}
          hint={text.asScreenHint}
          onClick={() => run(asScreen)}
        />
        <Way icon="bot" title={text.alone} hint={text.aloneHint} onClick={() => run(alone)} />
        {onPractice && partOf(game, "Practice") && (
          <Way
            icon="book"
            title={text.practice}
            hint={text.practiceHint}
            onClick={() => onPractice(game)}
          />
        )}
      </div>
    </Sheet>
  );
}
