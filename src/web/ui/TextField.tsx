import type { ComponentProps, JSX } from "preact";
import { useId } from "preact/hooks";
import "./fields.css";

interface TextFieldProps {
  readonly label: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
  readonly hideLabel?: boolean | undefined;
  readonly hint?: string | undefined;
  readonly error?: string | null | undefined;
}

type InputProps = Pick<
  ComponentProps<"input">,
  | "autocapitalize"
  | "autofocus"
  | "enterkeyhint"
  | "maxLength"
  | "onBeforeInput"
  | "onBlur"
  | "onPaste"
  | "placeholder"
  | "spellcheck"
>;

export function TextField(props: TextFieldProps & InputProps): JSX.Element {
  const { label, value, onChange, hideLabel, hint, error, ...rest } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={hideLabel ? "sr-only" : "field-label"}>
        {label}
      </label>
      <input
        id={id}
        type="text"
        class="field-input"
        dir="auto"
        autocomplete="off"
        value={value}
        aria-invalid={Boolean(error)}
        aria-describedby={error || hint ? `${id}-note` : undefined}
        onInput={(event) => onChange(event.currentTarget.value)}
        {...rest}
      />
      {error ? (
        <p key="error" id={`${id}-note`} class="field-error" role="alert">
          {error}
        </p>
      ) : (
        hint && (
          <p id={`${id}-note`} class="muted">
            {hint}
          </p>
        )
      )}
    </div>
  );
}
