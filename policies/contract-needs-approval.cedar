@id("contract-needs-approval")
@otherwise("approval")
@sentence("A change under a contract needs an approver, and so does a purchase.")
forbid (
  principal,
  action in
    [Action::"subscription.change-plan",
     Action::"subscription.add-add-on"],
  resource
)
when { context has coverage && context.coverage == "contract" }
unless { context.approved };
