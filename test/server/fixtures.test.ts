// What releases have stored. Never edit a fixture: make-fixtures.ts adds a set for a new release.

import { copyFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { root } from "../../scripts/stamps.js";
import { resumeMatch } from "../../src/index.ts";
import { readRulesFile } from "../../src/rules-file/read.ts";
import { rulesInLink } from "../../src/web/rules/link.ts";
import { describeWithPostgres, query } from "../support/postgres.ts";
import { runParlour } from "../support/server.ts";
import { folder, resume, serve } from "./support.ts";

const RELEASES = join(root, "test/fixtures/releases");
const FOR_EVER = ["--keep-days", "forever"];

describe.each(readdirSync(RELEASES))("what %s stored", (release) => {
  const path = (name) => join(RELEASES, release, name);
  const json = (name) => JSON.parse(readFileSync(path(name), "utf8"));

  // A later version may show more, and so these match rather than equal.
  async function expectItsRooms(location) {
    const server = await serve({ ...location, args: FOR_EVER });
    for (const { code, token, ...shown } of json("shown.json")) {
      const { view, chat, me, room } = await resume(server, { code, token });
      expect({ view, chat, me, room }).toMatchObject(shown);
    }
    for (const game of ["mafia", "reversal"]) await expectItsSeason(server, game);
    if (existsSync(path("club.json"))) await expectItsClub(server);
    const [first] = json("shown.json");
    await (await resume(server, first)).start();
  }

  async function expectItsClub(server) {
    const { code, token, standings, past, records } = json("club.json");
    const host = await resume(server, { code, token });
    expect(await host.standings()).toMatchObject(standings);
    expect(await host.pastGames()).toMatchObject(past);
    for (const [index, { number, winners }] of past.entries()) {
      expect(await host.record(number)).toMatchObject(records[index]);
      expect(resumeMatch(records[index]).view().result.winners).toEqual(winners);
    }
  }

  const finished = (game) =>
    json("shown.json").find(({ view }) => view?.result && view.game === game);

  /** Each of these rooms has had one game, of one person and some bots. */
  async function expectItsSeason(server, game) {
    const { me, room, view, ...place } = finished(game);
    const { wins } = room.members.find(({ id }) => id === me.id);
    const connection = await resume(server, place);
    expect(await connection.standings()).toEqual([{ name: me.name, games: 1, wins }]);
    const past = await connection.pastGames();
    expect(past).toMatchObject([view.result]);
    expect(await connection.record(past[0].number)).toMatchObject(json(`${game}.record.json`));
    const listed = await (await fetch(`${server.url}/api/rooms/${place.code}`)).json();
    expect(listed).toMatchObject({ rules: room.rules, playedAt: expect.any(Number) });
  }

  test.each(["mafia", "reversal"])("a record of %s replays to the same end", (game) => {
    const { view } = finished(game);
    const match = resumeMatch(json(`${game}.record.json`));
    expect(match.view(view.you)).toMatchObject({ result: view.result, events: view.events });
  });

  if (existsSync(path("house-rules.json"))) {
    test("its rules file and its link give the same rules", () => {
      const { rules, link } = json("house-rules.json");
      expect(readRulesFile(readFileSync(path("house-rules.yaml")))).toMatchObject(rules);
      expect(rulesInLink(link)).toMatchObject(rules);
    });
  }

  test("its SQLite database opens, and plays on", async () => {
    const data = folder();
    copyFileSync(path("parlour.db"), join(data, "parlour.db"));
    await expectItsRooms({ data });
  });

  test("its backup does", async () => {
    const data = folder();
    expect((await runParlour(["restore", path("rooms.backup"), "--data", data])).status).toBe(0);
    await expectItsRooms({ data });
  });

  describeWithPostgres("its PostgreSQL database", (postgres) => {
    test("does", async () => {
      const database = await postgres.newDatabase();
      await query(database, readFileSync(path("postgres.sql"), "utf8"));
      await expectItsRooms({ database });
    });
  });
});
