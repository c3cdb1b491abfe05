@id("bulk-within-maximum")
@otherwise("deny")
@sentence("One bulk change can reach at most {bulkAccounts} accounts.")
forbid (principal, action == Action::"change.bulk", resource)
unless { context has totalAccounts && context.totalAccounts <= context.limits.bulkAccounts };
