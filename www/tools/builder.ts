import { classicScript, type Packing, styles } from "./bundle";
import { type Files, read } from "./files";

export interface BuilderPage extends Packing {
  /** Its sources are `main.ts` and `<name>.css` in `www/src/<name>`. */
  name: string;
  /** Scripts of dist/ that it loads after ionah.js and the languages. */
  runs: readonly string[];
  /** Text files that it hands out. From file:// it could not fetch them, so its page holds them. */
  carries: Files;
}

/** `<name>.html`, `.js` and `.css`: one tab of the builder. No script or style is inline. */
export async function builderPage({
  name,
  runs,
  carries,
  ...packing
}: BuilderPage): Promise<Files> {
  const folder = `www/src/pages/builders/${name.split(/-?builder/)[0] || "exhibit"}`;
  const scripts = ["ionah.js", "languages.js", ...runs, `${name}.js`];
  const head = [
    `<link rel="stylesheet" href="${name}.css">`,
    ...scripts.map((file) => `<script defer src="${file}"></script>`),
  ];
  const carried = JSON.stringify(carries).replace(/<(?=!--|\/?script)/gi, "\\u003c");
  return {
    [`${name}.html`]: (await read("www/builder.html"))
      .replace("<!-- styles and scripts -->", head.join(""))
      .replace('"carried files"', () => carried),
    [`${name}.js`]: await classicScript(`${folder}/main.ts`, packing),
    [`${name}.css`]: await styles(`${folder}/${name}.css`),
  };
}

export function builderFiles(dist: Files): Promise<Files> {
  return builderPage({
    name: "builder",
    runs: ["ionah-export.js"],
    carries: { "ionah.html": dist["ionah.html"] ?? "", "languages.js": dist["languages.js"] ?? "" },
  });
}
