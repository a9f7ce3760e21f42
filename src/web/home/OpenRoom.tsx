import type { JSX } from "preact";
import type { Connection } from "../../client/index.ts";
import type { Rules } from "../../games/index.ts";
import { homeText } from "../../text/messages/home.ts";
import { presetWords } from "../../text/rules/presets.ts";
import { titleOf } from "../../text/rules/title.ts";
import { partOf } from "../games/index.ts";
import { NameField } from "../join/NameField.tsx";
import { gameOfPreset } from "../rules/GameCards.tsx";
import { createHere } from "../session/entering.ts";
import { goInto, lastName } from "../session/places.ts";
import { attempt } from "../ui/attempt.ts";
import { Button } from "../ui/Button.tsx";
import { Form } from "../ui/Form.tsx";
import { useLanguage, useText, withMessages } from "../ui/language.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { shared, useShared } from "../ui/shared.ts";
import { useBusy } from "../ui/useBusy.ts";
import { Way } from "../ui/Way.tsx";

interface OpenRoomProps {
  /** A preset's id, or house rules. */
  readonly rules: string | Rules;
  readonly onPractice?: (game: string) => void;
  readonly onClose: () => void;
}

/** It outlasts the form, for a host who goes back to pick another game. */
const typedName = shared<string | null>(null);

/** The one question between picking a game and its lobby. */
export function OpenRoom({ rules, onPractice, onClose }: OpenRoomProps): JSX.Element {
  const text = useText(homeText);
  const language = useLanguage();
  const isPreset = typeof rules === "string";
  const words = isPreset ? presetWords(language, rules) : { title: titleOf(language, rules) };
  const name = useShared(typedName) ?? lastName.get() ?? "";
  const { busy, error, run } = useBusy();
  const game = isPreset ? gameOfPreset(rules) : rules.game;

  const create = (who: { name?: string; screen?: boolean }): Promise<Connection> =>
    createHere({ ...who, rules, settings: { remote: false } });
  const asPlayer = async (): Promise<void> => {
    goInto(await create({ name }), false);
    lastName.set(name);
    typedName.set(null);
  };
  const asScreen = async (): Promise<void> => goInto(await create({ screen: true }), true);
  const alone = async (): Promise<void> => {
    const connection = await create({ name: name.trim() || text.aloneName });
    await attempt(async () => {
      // The bots' names are messages.
      const { seatLearner } = await withMessages(import("../alone/table.ts"));
      await seatLearner(connection);
    });
    goInto(connection, false);
  };

  return (
    <Sheet title={words.title} onClose={onClose}>
      {"blurb" in words && <p>{words.blurb}</p>}
      <Form onSubmit={() => run(asPlayer)}>
        <NameField value={name} onChange={typedName.set} error={error} />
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
