declare module "pgpass" {
  /** Looks a connection up in `~/.pgpass`, or in the file that `PGPASSFILE` names. */
  export default function pgpass(connection: unknown, found: (password?: string) => void): void;
}
