@id("downgrade-fits-seats")
@otherwise("deny")
@rule("An account moves only to a plan that has at least as many seats as it has in use.")
@sentence("The account has {seatsInUse} seats in use, and that plan has {targetSeats}.")
forbid (principal, action == Action::"subscription.change-plan", resource)
when
{
  context has targetSeats &&
  resource has seatsInUse &&
  resource.seatsInUse > context.targetSeats
};
