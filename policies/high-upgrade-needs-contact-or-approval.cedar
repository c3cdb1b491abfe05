@id("high-upgrade-needs-contact-or-approval")
@otherwise("approval")
@rule("A move to a plan ranked above {upgradeRank} needs a contact who asked for it, or an approver.")
@sentence("So high a plan needs a contact who asked for it, or an approver.")
forbid (principal, action == Action::"subscription.change-plan", resource)
when { context has targetRank && context.targetRank > context.limits.upgradeRank }
unless { context.hasContact || context.approved };
