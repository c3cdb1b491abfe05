@id("unblock-needs-approval")
@otherwise("approval")
@sentence("Lifting a block needs an approver.")
forbid (principal, action == Action::"feature.unblock", resource)
unless { context.approved };
