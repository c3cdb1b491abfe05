@id("large-credit-needs-approval")
@otherwise("approval")
@rule("Credits on one receipt, or goodwill credits to one account, that together pass the credit policy's threshold for their currency need an approver.")
@sentence("Credits of more than {creditThreshold} in all {creditScope} need an approver. This makes {creditTotal}.")
forbid (principal, action == Action::"credit.create", resource)
when { context has creditTotal && context has creditThreshold && context.creditTotal > context.creditThreshold }
unless { context.approved };
