import { classicScript, moduleScript } from "./bundle";
import { type Files, read } from "./files";

export async function exportFiles(): Promise<Files> {
  return {
    "ionah-export.js": await classicScript("www/src/export/script.ts"),
    "ionah-export.mjs": `import "./ionah.mjs";\n${await moduleScript("www/src/export/index.ts")}`,
    "ionah-export.d.ts": await read("www/src/api/export.d.ts"),
  };
}
