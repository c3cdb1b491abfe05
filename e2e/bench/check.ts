import { cli } from "../support/product";
import { inTurns, median, rounded } from "./figures";
import { fill } from "./fill";
import { perSecond } from "./load";
import { withBareApp, withProduct } from "./stand";

const AT_ONCE = 32;
const ROUNDS = 8;
/** More than are asked about at once, so that no two requests share a row. */
const ACCOUNTS = 1000;

const asking = (sent: number) => ({ context: { targetingKey: `c${(sent % ACCOUNTS) + 1}` } });

/** One flag through OFREP, beside a bare Next route that reads one row of the same database by its key. */
export function benchCheck(): Promise<object> {
  return withProduct({}, async ({ product, env }) => {
    await fill(env.DATABASE_URL ?? "", ACCOUNTS);
    const { out: key } = await cli(["key", "create", "Bench", "--scope", "entitlements:read"], env);
    const rates = await withBareApp(env, (bare) =>
      inTurns(ROUNDS, {
        bare: () => perSecond(`${bare}/row`, {}, AT_ONCE, asking),
        product: () =>
          perSecond(
            `${product.url}/ofrep/v1/evaluate/flags/sso`,
            { authorization: `Bearer ${key.trim()}` },
            AT_ONCE,
            asking,
          ),
      }),
    );
    const [productPerSecond, barePerSecond] = [Math.round(median(rates.product)), Math.round(median(rates.bare))];
    return { productPerSecond, barePerSecond, ratio: rounded(productPerSecond / barePerSecond, 2) };
  });
}
