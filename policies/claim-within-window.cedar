@id("claim-within-window")
@otherwise("deny")
@rule("A claim must be opened within the credit policy's window, counted from the day that its receipt was paid.")
@sentence("A claim must be opened within {windowDays} days of the payment. This makes {claimDays}.")
forbid (principal, action == Action::"credit.create", resource)
when { context has claimDays && context has windowDays && context.claimDays > context.windowDays };
