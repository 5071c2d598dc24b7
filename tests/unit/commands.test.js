// Commands and options as they cross into the core.

import { beforeAll, expect, test } from "vitest";
import { forCore } from "../../www/src/core/options.ts";
import { Exhibit, ready } from "../../www/src/core/tower.ts";

beforeAll(() => ready);

test.each([
  [{ type: "shuffle" }, 'command="shuffle": use a known command.'],
  [{}, 'command="": use a known command.'],
  [{ type: "tap", post: 5 }, "use a post"],
  [{ type: "advance", seconds: "1" }, "use a number"],
])("the command %j is an error, and the lifted disk stays up", (command, message) => {
  const exhibit = new Exhibit({});
  expect(exhibit.apply({ type: "tap", post: 0 }, 0)).toEqual([{ type: "lifted", detail: "A" }]);
  expect(() => exhibit.apply(command, 0)).toThrow(message);
  expect(exhibit.view().held).toBe("A");
});

test.each([
  [undefined, false],
  ["", true],
  ["true", true],
  ["off", false],
])("the attribute helped=%j reaches the core as %j", (helped, read) => {
  expect(new Exhibit(forCore({ helped })).state().helped).toBe(read);
});
