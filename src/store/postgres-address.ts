// A `postgres://` address, made to mean to pg what it means to psql.

/** pg never tries both with and without TLS, so `allow` and `prefer` are two tries here. */
const TRIES = new Map([
  ["disable", ["disable"]],
  ["allow", ["disable", "prefer"]],
  ["prefer", ["prefer", "disable"]],
  ["require", ["require"]],
  ["verify-ca", ["verify-ca"]],
  ["verify-full", ["verify-full"]],
  // pg's own word, which its libpq option would take for verify-full.
  ["no-verify", ["prefer"]],
]);

/** The addresses to give to pg, in the order in which to try them. */
export function addressesFor(url: string): string[] {
  const address = url.replace(/#.*/s, "");
  const given = Object.fromEntries(new URLSearchParams(/\?.*/s.exec(address)?.[0]));
  // pg's libpq option reads only the address, so the variables are copied into it.
  const setting = (name: string): string =>
    given[name] || (given.ssl ? "" : (process.env[`PG${name.toUpperCase()}`] ?? ""));
  const mode = setting("sslmode");
  if (!mode) return [address];

  const root = setting("sslrootcert");
  const files = {
    // With no file, Node trusts the public authorities.
    sslrootcert: root === "system" ? "" : root,
    sslcert: setting("sslcert"),
    sslkey: setting("sslkey"),
  };
  // They will sign for anyone, so the name must then be checked too.
  const isPublic = root === "system" ? mode !== "disable" : mode === "verify-ca" && !root;
  const tries = TRIES.get(mode);
  if (!tries) {
    throw new Error("sslmode must be disable, allow, prefer, require, verify-ca or verify-full");
  }
  return (isPublic ? ["verify-full"] : tries).map((sslmode) =>
    withSettings(address, { uselibpqcompat: "true", sslmode, ...(sslmode !== "disable" && files) }),
  );
}

/** Added at the end, where they win. pg takes addresses that `URL` could not parse and rewrite. */
function withSettings(address: string, settings: Record<string, string>): string {
  // pg escapes an address that holds a space once more, which would spoil an escaped slash.
  const added = String(new URLSearchParams(settings)).replaceAll("%2F", "/");
  return `${address}${address.includes("?") ? "&" : "?"}${added}`;
}

/** Never the whole address, which may hold a password. */
export function whereIs(url: string): string {
  if (!URL.canParse(url)) return "";
  const { host, pathname } = new URL(url);
  return ` at ${host}${pathname}`;
}
