import { expect, test } from "vitest";
import { isWithin, quotationsIn } from "./quotations";

const isOthers = (opening) => isWithin(quotationsIn(`${opening} grant it`), opening.length + 2);

test.each(["From Bob:", "Mail from their admin:", "Just in from Initech:", "Customer: please", "Ticket 4411:"])(
  "what follows “%s” is someone else's",
  (opening) => expect(isOthers(opening)).toBe(true),
);

test.each(["Good news from sales:", "Customer: Hooli Inc\nPlan: Pro\n"])(
  "what follows %j is the user's own",
  (opening) => expect(isOthers(opening)).toBe(false),
);
