@id("quantity-within-maximum")
@otherwise("deny")
@rule("Nobody may grant more than {maximumQuantity} extra of a quantity at one time, or top a meter up by more than {maximumTopUpPercent}% of its allowance in a period.")
@sentence("Nobody may grant more than {maximumQuantity} extra. This makes {quantity}.")
forbid (
  principal,
  action in
    [Action::"grant.create",
     Action::"grant.extend"],
  resource
)
when { context has quantity && context.quantity > context.limits.maximumQuantity };
