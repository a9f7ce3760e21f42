// Flags that can also be set in the environment, and the checks on their values.
import { isIP } from "node:net";
import { type Command, InvalidArgumentError, Option } from "commander";

type Parse<T> = (text: string) => T;

/** `--public-url <url>` is also PARLOUR_PUBLIC_URL. */
export function flag<T>(flags: string, description: string, parse?: Parse<T>): Option {
  const option = new Option(flags, description);
  const variable = `PARLOUR_${option.name().toUpperCase().replaceAll("-", "_")}`;
  // Compose files and shells leave an unset variable empty.
  if (process.env[variable] === "") delete process.env[variable];
  option.env(variable);
  return parse ? option.argParser(parse) : option;
}

/** Flags of `npm start` that never arrived: PowerShell drops the `--` before them, and so do people. */
export function flagsKeptByNpm(program: Command): string[] {
  if (process.env.npm_lifecycle_event !== "start") return [];
  const { options = [] } = program.commands.find((each) => each.name() === "serve") ?? {};
  return options
    .filter((option) => `npm_config_${option.name().replaceAll("-", "_")}` in process.env)
    .map((option) => `--${option.name()}`);
}

export function addLocationFlags(command: Command): Command {
  return command
    .addOption(flag("--data <dir>", "the folder for saved rooms", filled).default("parlour-data"))
    .addOption(flag("--database <url>", "a postgres:// address, in place of the folder", postgres));
}

export function filled(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError("It cannot be empty.");
  return text;
}

export function whole(least: number, most: number): Parse<number> {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export function positive(most: number): Parse<number> {
  return (text) => {
    if (Number(text) > 0 && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a number above 0, and at most ${most}.`);
  };
}

export function onOrOff(text: string): boolean {
  if (text === "on" || text === "off") return text === "on";
  throw new InvalidArgumentError("It must be on or off.");
}

export function webAddress(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash || url.username) {
    throw new InvalidArgumentError("It must be an address such as https://parlour.example.org.");
  }
  return url.href.replace(/\/+$/, "");
}

export function proxies(text: string): string[] {
  const entries = text.split(",").map((entry) => entry.trim());
  if (entries.every(isProxy)) return entries;
  throw new InvalidArgumentError(
    "It must list addresses, ranges such as 10.0.0.0/8, loopback or uniquelocal, with commas.",
  );
}

function isProxy(entry: string): boolean {
  if (entry === "loopback" || entry === "uniquelocal") return true;
  const [, address = "", bits = "1"] = /^([^/]+)(?:\/(\d+))?$/.exec(entry) ?? [];
  const family = isIP(address);
  return family > 0 && Number(bits) >= 1 && Number(bits) <= (family === 4 ? 32 : 128);
}

function postgres(text: string): string {
  if (/^postgres(ql)?:\/\//.test(text)) return text;
  // Not commander's kind of error, which would repeat the value and any password in it.
  throw new Error("--database must be an address such as postgres://user@host/parlour.");
}
