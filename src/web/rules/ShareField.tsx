import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { at } from "../../engine/plain.ts";
import { MOST_PLAYERS } from "../../engine/switches.ts";
import { rulesText } from "../../text/messages/rules.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { Choice } from "../ui/Choice.tsx";
import { useText } from "../ui/language.ts";
import { NumberInput, Stepper } from "./Stepper.tsx";

type BySizes = Readonly<Record<string, number>>;
type Share = number | string | BySizes;

interface FieldProps<Value> {
  readonly value: Value;
  readonly least: number;
  readonly most: number;
  readonly onChange: (value: Share) => void;
}

const WAYS = ["count", "share", "table"] as const;
type Way = (typeof WAYS)[number];

interface ShareFieldProps extends FieldProps<Share> {
  /** The ways of counting that are offered, each with the value that it begins from. */
  readonly ways: Readonly<Partial<Record<Way, Share>>>;
}

/** A count, a share of the players, or a table from table size to count. */
export function ShareField({ ways, value, ...props }: ShareFieldProps): JSX.Element {
  const { editor } = useText(rulesText);
  const way = typeof value === "number" ? "count" : typeof value === "string" ? "share" : "table";
  // A look at another way must not cost the host the table that they had.
  const left = useRef<Partial<Record<Way, Share>>>({}).current;
  left[way] = value;
  const offered = WAYS.filter((each) => each in ways);
  return (
    <div class="stack">
      <Choice<Way>
        label={editor.howMany}
        options={offered.map((each) => ({ value: each, label: editor.counting[each] }))}
        value={way}
        onChange={(next) => props.onChange(left[next] ?? ways[next] ?? value)}
      />
      {typeof value === "number" && <Stepper label={editor.cards} value={value} {...props} />}
      {typeof value === "string" && <Fraction value={value} {...props} />}
      {typeof value === "object" && <BySize value={value} {...props} />}
    </div>
  );
}

function Fraction({ value, onChange }: FieldProps<string>): JSX.Element {
  const { editor } = useText(rulesText);
  const [part = 1, whole = 1] = value.split("/").map(Number);
  return (
    <div class="rules-line">
      <span>{editor.shareNow({ share: value })}</span>
      <span class="rules-controls">
        <NumberInput
          label={editor.part}
          value={part}
          least={1}
          most={999}
          onChange={(next) => onChange(`${next}/${whole}`)}
        />
        <span aria-hidden="true">/</span>
        <NumberInput
          label={editor.whole}
          value={whole}
          least={1}
          most={999}
          onChange={(next) => onChange(`${part}/${next}`)}
        />
      </span>
    </div>
  );
}

function BySize({ value, least, most, onChange }: FieldProps<BySizes>): JSX.Element {
  const { editor } = useText(rulesText);
  const rows = Object.entries(value).map(([size, count]) => [Number(size), count] as const);
  const [lastSize, lastCount] = at(rows, rows.length - 1);
  const replace = (row: number, ...others: (readonly [number, number])[]): void =>
    onChange(Object.fromEntries(rows.toSpliced(row, 1, ...others)));
  const nextRow = {
    [Math.min(MOST_PLAYERS, lastSize + 4)]: lastCount < most ? lastCount + 1 : least,
  };
  return (
    <div class="rules-sizes">
      <span class="muted" aria-hidden="true">
        {editor.fromPlayers}
      </span>
      <span class="muted" aria-hidden="true">
        {editor.cards}
      </span>
      {rows.map(([size, count], row) => (
        <div key={row} class="rules-size">
          {/* A size stays between its neighbours, so that rows never swap or merge. */}
          <NumberInput
            label={editor.inRow({ label: editor.fromPlayers, row: row + 1 })}
            value={size}
            least={(rows[row - 1]?.[0] ?? 0) + 1}
            most={(rows[row + 1]?.[0] ?? MOST_PLAYERS + 1) - 1}
            onChange={(next) => replace(row, [next, count])}
          />
          <NumberInput
            label={editor.inRow({ label: editor.cards, row: row + 1 })}
            value={count}
            least={least}
            most={most}
            onChange={(next) => replace(row, [size, next])}
          />
          <IconButton
            icon="close"
            label={editor.removeRow({ row: row + 1 })}
            disabled={rows.length === 1}
            onClick={() => replace(row)}
          />
        </div>
      ))}
      <Button
        small
        icon="plus"
        disabled={lastSize === MOST_PLAYERS}
        onClick={() => onChange({ ...value, ...nextRow })}
      >
        {editor.addRow}
      </Button>
    </div>
  );
}
