import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Connection, createRoom } from "../../client/index.ts";
import type { Rules } from "../../games/index.ts";
import { homeText } from "../../text/app/home/index.ts";
import { rulesText } from "../../text/rules/index.ts";
import { titleOf } from "../../text/rules/title.ts";
import { NameField } from "../door/NameField.tsx";
import { goInto, lastName } from "../door/places.ts";
import { partOf } from "../games/index.ts";
import { attempt } from "../look/attempt.ts";
import { Button } from "../look/Button.tsx";
import { Form } from "../look/Form.tsx";
import { useLanguage, useText } from "../look/language.ts";
import { Sheet } from "../look/Sheet.tsx";
import { useBusy } from "../look/useBusy.ts";
import { Way } from "../look/Way.tsx";
import { HOME } from "../route.ts";
import { gameOfPreset } from "./GameCards.tsx";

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
  const words = useText(rulesText).presets[preset];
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
    <Sheet title={rules ? titleOf(language, rules) : (words?.title ?? preset)} onClose={onClose}>
      {!rules && <p>{words?.blurb}</p>}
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
