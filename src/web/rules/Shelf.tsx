import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Refusal } from "../../engine/refusal.ts";
import type { Rules } from "../../games/index.ts";
import { loadInEveryLanguage } from "../../text/loading.ts";
import { mafiaNamesText } from "../../text/messages/mafia-names.ts";
import { rulesText } from "../../text/messages/rules.ts";
import { titleOf } from "../../text/rules/title.ts";
import { toast } from "../ui/Announcer.tsx";
import { Button, IconButton } from "../ui/Button.tsx";
import { CopyField } from "../ui/CopyField.tsx";
import { useLanguage, useText, withMessages } from "../ui/language.ts";
import { SaveButton, type TextFile } from "../ui/SaveButton.tsx";
import { Confirm } from "../ui/Sheet.tsx";
import { KeepButton } from "./KeepButton.tsx";
import { forgetRules, keptRules } from "./kept.ts";
import { linkTo } from "./link.ts";
import { faultOf } from "./playable.ts";
import { useReplacing } from "./useReplacing.tsx";

interface ShelfProps {
  readonly rules: Rules;
  readonly address: string | undefined;
  readonly onLoad: (rules: Rules) => void;
}

/** What a file's reader doubted. It is said only if the host does take those rules. */
const notesOn = new WeakMap<Rules, readonly string[]>();

function bringOnScreen(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

/** The ways for rules to outlast the evening: this browser, a file and a link. */
export function Shelf({ rules, address, onLoad }: ShelfProps): JSX.Element {
  const language = useLanguage();
  const { shelf } = useText(rulesText);
  const [kept, setKept] = useState(keptRules);
  const [fault, setFault] = useState<string | null>(null);
  const [notes, setNotes] = useState<readonly string[]>([]);
  const [unwanted, setUnwanted] = useState<Rules | null>(null);
  const isPlayable = faultOf(language, rules) === null;
  const picker = useRef<HTMLInputElement>(null);

  function forget(each: Rules): void {
    forgetRules(each);
    setKept(keptRules());
  }

  const { replace: load, question } = useReplacing(rules, (next: Rules) => {
    setFault(null);
    setNotes(notesOn.get(next) ?? []);
    onLoad(next);
    toast(shelf.loaded({ title: titleOf(language, next) }));
  });

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    try {
      const { MOST_RULES_BYTES, readRulesFile } = await withMessages(
        import("../../rules-file/read.ts"),
      );
      // A file may call its roles by their names in any language.
      await loadInEveryLanguage(mafiaNamesText);
      const bytes = await file.slice(0, MOST_RULES_BYTES + 1).arrayBuffer();
      const found: string[] = [];
      const read = readRulesFile(new Uint8Array(bytes), language, (note) => found.push(note));
      notesOn.set(read, found);
      load(read);
    } catch (error) {
      setNotes([]);
      setFault(error instanceof Refusal ? error.message : shelf.unreadable);
    }
    // So that the same file can be chosen again, once it is mended.
    input.value = "";
  }

  async function saved(): Promise<TextFile> {
    const { writeRulesFile } = await withMessages(import("../../rules-file/write.ts"));
    const name = `${titleOf(language, rules)}.yaml`;
    return { name, text: writeRulesFile(rules, language), type: "application/yaml" };
  }

  return (
    <>
      <div class="stack">
        {isPlayable && <KeepButton rules={rules} onKept={() => setKept(keptRules())} />}
        {isPlayable && <SaveButton file={saved}>{shelf.save}</SaveButton>}
        <Button onClick={() => picker.current?.click()}>{shelf.load}</Button>
        {/* No `accept`: phones grey out .yaml files, and a file's ending tells us nothing. */}
        <input ref={picker} type="file" hidden onChange={(event) => open(event.currentTarget)} />
        {(fault ? [fault] : notes).map((words) => (
          <p key={words} ref={bringOnScreen} class="field-error" role="alert">
            {words}
          </p>
        ))}
      </div>
      {kept.length > 0 && (
        <section class="stack">
          <h3 class="eyebrow">{shelf.kept}</h3>
          {kept.map((each, place) => (
            <div key={place} class="rules-kept">
              <Button onClick={() => load(each)}>{titleOf(language, each)}</Button>
              <IconButton
                icon="close"
                label={shelf.forget({ title: titleOf(language, each) })}
                onClick={() => setUnwanted(each)}
              />
            </div>
          ))}
        </section>
      )}
      {isPlayable && (
        <CopyField
          label={shelf.link}
          link={linkTo(rules, address ?? new URL(".", location.href).href)}
        />
      )}
      {question}
      {unwanted && (
        <Confirm
          title={shelf.forgetTitle({ title: titleOf(language, unwanted) })}
          confirm={shelf.forgetThem}
          danger
          onConfirm={() => forget(unwanted)}
          onClose={() => setUnwanted(null)}
        />
      )}
    </>
  );
}
