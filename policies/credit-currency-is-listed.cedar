@id("credit-currency-is-listed")
@otherwise("deny")
@rule("Credits are given only in the currencies that the credit policy lists.")
@sentence("The credit policy has no limits for {currency}. An admin can add them.")
forbid (principal, action == Action::"credit.create", resource)
when { context has creditTotal }
unless { context has creditThreshold && context has creditMaximum };
