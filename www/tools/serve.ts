// Serves dist/ on this machine only.

import { context } from "esbuild";

const port = Number(process.argv[2]);
const server = await context({});
try {
  await server.serve({ servedir: "dist", host: "127.0.0.1", port });
  console.log(`Ionah is at http://localhost:${port}/ (Ctrl-C stops it)`);
} catch (error) {
  console.error(`Cannot serve on port ${port}; try "make run PORT=${port + 1}". ${error}`);
  process.exit(1);
}
