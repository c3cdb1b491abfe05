@id("charge-needs-contact-or-approval")
@otherwise("approval")
@sentence("A change to what Stripe charges needs a contact who asked for it, or an approver.")
forbid (principal, action in [Action::"subscription.change-plan", Action::"subscription.add-add-on"], resource)
when { context has coverage && context.coverage == "paid" }
unless { context.approved || context.hasContact };
