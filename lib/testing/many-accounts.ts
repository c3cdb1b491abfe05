import { confirmBulk, decideBulk } from "@/lib/desk/bulk/decide-bulk";
import { prepareBulk } from "@/lib/desk/bulk/prepare-bulk";
import { type BulkView, viewBulk } from "@/lib/desk/bulk/view-bulk";
import type { ChangeRequest } from "@/lib/domain/changes/request";
import type { QueryText } from "@/lib/domain/queries/query";
import { searchAccounts } from "@/lib/records/accounts/search-accounts";
import { runDueJobs } from "./desk";
import { must, type World } from "./world";

/** The names of the accounts that a filter matches for a user, in its order. */
export async function namesOf(world: World, where: string, more: QueryText = {}, user = "sam"): Promise<string[]> {
  const names: string[] = [];
  for (let page = 1, goesOn = true; goesOn; page++) {
    const found = must(await searchAccounts(world.as(user), { query: "", where, ...more, page }));
    names.push(...found.accounts.map(({ name }) => name));
    goesOn = found.more;
  }
  return names;
}

export const textOf = (stream: ReadableStream<Uint8Array>): Promise<string> => new Response(stream).text();

/** A bulk change of Alex's, through the same operations as its page. */
export class BulkDesk {
  bulkId = "";

  constructor(
    private readonly world: World,
    private readonly author = "alex",
  ) {}

  async prepare(where: string, request: ChangeRequest, more: object = {}): Promise<BulkView> {
    this.bulkId = must(await prepareBulk(this.world.as(this.author), { where, request, ...more })).id;
    return this.run();
  }

  async view(user = this.author): Promise<BulkView> {
    return must(await viewBulk(this.world.as(user), { bulkId: this.bulkId }));
  }

  async confirm(): ReturnType<typeof confirmBulk> {
    const { version } = (await this.view()).bulk;
    return confirmBulk(this.world.as(this.author), {
      bulkId: this.bulkId,
      version,
      reference: "INC-7",
      reason: "The outage",
    });
  }

  /** Confirms, and has Morgan approve. No job has run yet. */
  async approve(): Promise<void> {
    must(await this.confirm());
    must(await decideBulk(this.world.as("morgan"), { bulkId: this.bulkId }));
  }

  async run(): Promise<BulkView> {
    await runDueJobs(this.world);
    return this.view();
  }

  /** Each row's state, by its account's name. */
  async rows(): Promise<Record<string, string>> {
    return Object.fromEntries((await this.view()).rows.map(({ name, state }) => [name, state]));
  }
}
