export const dashboardUrl = (customerId: string): string =>
  `https://dashboard.stripe.com/customers/${encodeURIComponent(customerId)}`;
