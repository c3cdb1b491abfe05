import type { BalanceTransaction } from "./objects";

export interface Balances {
  /** Oldest first. */
  transactions: BalanceTransaction[];
  /** As Stripe does after a day. */
  forgetKeys(): void;
  create(customer: string, form: URLSearchParams, key: string | undefined): BalanceTransaction | undefined;
}

/** Customers' balances. A key that comes again gets its first answer, or none if the request differs. */
export function openBalances(): Balances {
  const answered = new Map<string | undefined, { request: string; transaction: BalanceTransaction }>();
  const transactions: BalanceTransaction[] = [];
  return {
    transactions,
    forgetKeys: () => answered.clear(),
    create(customer, form, key) {
      const request = `${customer} ${form}`;
      const earlier = answered.get(key);
      if (earlier) return earlier.request === request ? earlier.transaction : undefined;
      const amount = Number(form.get("amount"));
      if (!Number.isInteger(amount)) return undefined;
      const metadata = [...form].flatMap(
        ([name, value]) => name.match(/(?<=^metadata\[).+(?=\]$)/)?.map((field) => [field, value]) ?? [],
      );
      const transaction: BalanceTransaction = {
        id: `cbtxn_${transactions.length + 1}`,
        object: "customer_balance_transaction",
        customer,
        amount,
        currency: form.get("currency") ?? "",
        description: form.get("description"),
        metadata: Object.fromEntries(metadata),
      };
      transactions.push(transaction);
      if (key) answered.set(key, { request, transaction });
      return transaction;
    },
  };
}
