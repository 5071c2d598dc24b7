// Debian's WordPress, copied to a scratch folder and served on loopback.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../support/server.js";

const HERE = `${ROOT}tests/wordpress`;
const OTHER_LANGUAGES = /wp-content\/languages\/(?!pl_PL\.mo)/;

/** Calls `use` with the running site, and leaves nothing behind. */
export async function withWordPress(use) {
  const scratch = mkdtempSync(join(tmpdir(), "ionah-wordpress-"));
  const servers = [];

  /** Resolves with the match, once the server has said that it is ready. */
  const start = (program, words, ready) =>
    new Promise((resolve, reject) => {
      const server = spawn(program, words, { stdio: ["ignore", "ignore", "pipe"] });
      const ended = once(server, "close").catch(reject);
      servers.push({ server, ended });
      let said = "";
      server.stderr.on("data", (text) => {
        said += text;
        const match = ready.exec(said);
        if (match) resolve(match);
      });
      ended.then(() => reject(new Error(`${program} stopped:\n${said}`)));
    });

  try {
    const [site, data, log] = ["site", "data", "php.log"].map((name) => join(scratch, name));
    const filter = (path) => !OTHER_LANGUAGES.test(path);
    cpSync("/usr/share/wordpress", site, { recursive: true, dereference: true, filter });
    cpSync(`${HERE}/wp-config.php`, `${site}/wp-config.php`);
    writeFileSync(log, "");

    // With no accounts and no network, an empty folder is a database server's whole set-up.
    mkdirSync(`${data}/test`, { recursive: true });
    const database = [
      ...["--no-defaults", "--user=root", "--skip-grant-tables", "--skip-networking"],
      ...[`--datadir=${data}`, `--socket=${scratch}/database.sock`],
      ...["--skip-innodb", "--default-storage-engine=MyISAM"],
    ];
    await start("/usr/sbin/mariadbd", database, /ready for connections/);
    const settings = ["opcache.enable_cli=1", "max_execution_time=0"].flatMap((it) => ["-d", it]);
    const php = [...settings, "-S", "127.0.0.1:0", "-t", site];
    const [, host] = await start("php", php, /http:\/\/([\d.:]+)\) started/);
    execFileSync("php", [`${HERE}/populate.php`, host], { cwd: site });

    await use({ origin: `http://${host}`, log: () => readFileSync(log, "utf8") });
  } finally {
    for (const { server } of servers) server.kill("SIGKILL");
    await Promise.all(servers.map(({ ended }) => ended));
    rmSync(scratch, { recursive: true });
  }
}
