@id("large-top-up-needs-approval")
@otherwise("approval")
@sentence("Top-ups of more than {topUpPercent}% of a period's allowance need an approver. This makes {share}%.")
forbid (
  principal,
  action in
    [Action::"grant.create",
     Action::"grant.extend"],
  resource
)
when { context has share && context.share > context.limits.topUpPercent }
unless { context.approved };
