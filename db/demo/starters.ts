/** What the demo suggests to someone who has never seen the product. */
export const demoStarters = [
  "Does Initech have SSO?",
  "Why can't carol@acme.example create API tokens?",
  "Hooli's builds stopped, why?",
  "What is Hooli entitled to?",
  "Give Initech audit log export for a week",
];
