@id("credit-within-maximum")
@otherwise("deny")
@rule("The credits on one receipt together may not pass the credit policy's maximum for their currency.")
@sentence("Nobody may give more than {creditMaximum} in credits on one receipt. This makes {creditTotal}.")
forbid (principal, action == Action::"credit.create", resource)
when { context has creditTotal && context has creditMaximum && context.creditTotal > context.creditMaximum };
