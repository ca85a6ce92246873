// Starts the built program.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const KEY = "admin-key-of-the-browser-tests";
export const PROGRAM = process.env.CARDROOM_BIN ?? fileURLToPath(new URL("../../target/debug/cardroom", import.meta.url));

/** @param {string[]} flags */
export async function startProgram(flags) {
  const folder = mkdtempSync(join(tmpdir(), "cardroom-"));
  const inherited = Object.entries(process.env).filter(([name]) => !/^(CARDROOM_|DATABASE_URL$)/.test(name));
  const args = ["serve", "--listen", "127.0.0.1:0", "--database", join(folder, "club.db"), ...flags];
  const child = spawn(PROGRAM, args, { env: { ...Object.fromEntries(inherited), CARDROOM_ADMIN_KEY: KEY } });
  process.on("exit", () => child.kill("SIGKILL"));
  let output = "";
  /** @type {string} */
  const port = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (bytes) => {
        output += bytes;
        const found = /http:\/\/127\.0\.0\.1:(\d+)\D/.exec(output);
        if (found) resolve(found[1]);
      });
    }
    child.on("error", reject).on("exit", () => reject(new Error(`cardroom stopped: ${output}`)));
  });
  async function stop() {
    if (child.kill("SIGKILL")) await once(child, "exit");
    rmSync(folder, { recursive: true });
  }
  return { port, stop, output: () => output };
}
