@id("block-needs-owner-or-approval")
@otherwise("approval")
@sentence("A feature is blocked at an owner's request, or with an approver.")
forbid (principal, action == Action::"feature.block", resource)
unless { context.approved || context.contactIsOwner };
