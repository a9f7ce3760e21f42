import type { Command } from "commander";
import type { Location } from "../store/index.ts";
import { addLocationFlags } from "./flags.ts";
import { counted } from "./tools/print.ts";

export function addBackup(program: Command): void {
  addLocationFlags(program.command("backup"))
    .description("copy every saved room to a file, even while the server runs")
    .argument("<file>", "the file to make")
    .action(async (file: string, at: Location) => {
      console.log(`Saved ${await transfer("backup", file, at)} to ${file}.`);
    });
}

export function addRestore(program: Command): void {
  addLocationFlags(program.command("restore"))
    .description("add the rooms of a backup to a folder or a database")
    .argument("<file>", "a file made by parlour backup")
    .action(async (file: string, at: Location) => {
      console.log(`Restored ${await transfer("restore", file, at)} from ${file}.`);
    });
}

/** Says how many rooms it moved. */
async function transfer(
  purpose: "backup" | "restore",
  file: string,
  at: Location,
): Promise<string> {
  const { openDatabase } = await import("../store/index.ts");
  const { backUp, restore } = await import("../store/backup.ts");
  const database = await openDatabase(at, purpose);
  try {
    const rooms = await (purpose === "backup" ? backUp : restore)(database.db, file);
    return counted(rooms, "room");
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const why = code === "ENOENT" ? "there is no such file or folder" : message;
    throw new Error(`Cannot ${purpose === "backup" ? "write" : "restore"} ${file}: ${why}.`, {
      cause,
    });
  } finally {
    await database.close();
  }
}
