import { expect, test } from "vitest";
import { mergedTerms } from "./terms";

test.each([
  ["seats = 40", "seats = 40; sso"],
  ["seats", "seats = 30; sso"],
  ["seats = no", "sso"],
  ["sso = no", "seats = 30; sso = no"],
  ["api-access", "seats = 30; sso; api-access"],
])("a contract of 30 seats and SSO, corrected with “%s”", (term, merged) => {
  expect(mergedTerms("seats = 30; sso", [term])).toBe(merged);
});
