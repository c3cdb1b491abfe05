@id("no-self-settling")
@otherwise("deny")
@sentence("Nobody settles a credit that they prepared or confirmed.")
forbid (principal, action == Action::"credit.settle", resource)
when
{
  (context has requester && context.requester == principal.id) ||
  (context has confirmer && context.confirmer == principal.id)
};
