@id("merge-needs-approval")
@otherwise("approval")
@sentence("Merging accounts needs an approver.")
forbid (principal, action == Action::"account.merge", resource)
unless { context.approved };
