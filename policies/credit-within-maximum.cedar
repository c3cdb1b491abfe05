@id("credit-within-maximum")
@otherwise("deny")
@rule("The credits on one receipt together may not pass the credit policy's maximum for their currency, and nor may one account's goodwill credits.")
@sentence("Nobody may give more than {creditMaximum} in credits {creditScope}. This makes {creditTotal}.")
forbid (principal, action == Action::"credit.create", resource)
when { context has creditTotal && context has creditMaximum && context.creditTotal > context.creditMaximum };
