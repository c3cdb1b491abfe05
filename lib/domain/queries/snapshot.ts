import { covers } from "@/lib/base/time/span";
import { compareValues } from "@/lib/domain/catalog/allowances";
import type { Catalog, Feature } from "@/lib/domain/catalog/catalog";
import { type AccountFacts, grantSpan, isTemporary } from "@/lib/domain/entitlements/account-facts";
import { combine, type Source, sourcesAt } from "@/lib/domain/entitlements/entitlements-at";
import { type Standing, standingAt } from "@/lib/domain/entitlements/standing";
import type { Value } from "@/lib/domain/features";

/** An account at an instant, as a query's fields read it. */
export class Snapshot {
  readonly standing: Standing;

  constructor(
    readonly account: AccountFacts,
    readonly catalog: Catalog,
    readonly at: Date,
  ) {
    this.standing = standingAt(account, catalog, at);
  }

  sourcesOf(feature: Feature): Source[] {
    return sourcesAt(this.account, this.catalog, feature, this.at, this.standing);
  }

  /** Undefined where it lacks the feature. */
  has(feature: Feature): Value | undefined {
    const sources = this.sourcesOf(feature);
    return sources.length > 0 ? combine(feature, sources) : undefined;
  }

  /** The same account with no trial, no courtesy term and no grant that was given for nothing. */
  withoutGifts(): Snapshot {
    const { account, catalog, at } = this;
    const terms = account.terms.filter((term) => !isTemporary(term));
    return new Snapshot({ ...account, terms, grants: account.grants.filter(({ paid }) => paid) }, catalog, at);
  }

  /** Those among the features that it has, or has more of, only by a gift. */
  gifted(features: Feature[]): Feature[] {
    const hasGrant = this.account.grants.some((grant) => covers(grantSpan(grant), this.at));
    if (!hasGrant && !this.standing.covering.some(isTemporary)) return [];
    const paid = this.withoutGifts();
    return features.filter((feature) => compareValues(this.catalog, feature, this.has(feature), paid.has(feature)) > 0);
  }
}
