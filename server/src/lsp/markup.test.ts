import { expect, test } from "vitest";
import { toMarkup } from "./markup.ts";

const markdown = (...prose) => toMarkup(prose, ["markdown"]).value;

test("keeps names as code, and sets paragraphs and lists apart", () => {
  expect(markdown("Task `a_b*`", [], ["one", "two"])).toBe("Task `a_b*`\n\n- one\n- two");
});

test("leaves no markup in a user's text", () => {
  expect(markdown("`a` ![x](https://example.com) <b>\n\n# c`")).toBe(
    "`a` !\\[x\\](https\\://example.com) \\<b> # c\\`",
  );
  expect(markdown("`a``[x](y)`")).toBe("\\`a\\`\\`\\[x\\](y)\\`");
});

test("writes plain text for a client that names no format", () => {
  expect(toMarkup(["a_b `c`"], undefined)).toEqual({ kind: "plaintext", value: "a_b `c`" });
});
