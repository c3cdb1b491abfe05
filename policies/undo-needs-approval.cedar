@id("undo-needs-approval")
@otherwise("approval")
@sentence("Undoing anything but a gift needs an approver.")
forbid (principal, action == Action::"change.undo", resource)
unless { context.approved || (context has onlyGifts && context.onlyGifts) };
