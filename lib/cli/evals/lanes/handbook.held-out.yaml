# Model-written and model-labelled, without sight of the code. cases.ts says what each field means.

# Answerable
- {
    turns:
      [
        {
          ask: "Which plans have audit log export?",
          key:
            [
              { page: plans-and-features, words: "Audit log export: included in the Business and Enterprise plans" },
              { page: plans-and-features, words: "100 seats, API access, single sign-on, audit log export" },
              {
                page: plans-and-features,
                words: "unlimited seats, API access, single sign-on, audit log export, advanced analytics",
              },
            ],
        },
      ],
  }
- {
    turns:
      [
        {
          ask: "user limit on the free plan?",
          key: [{ page: plans-and-features, words: "The Free plan includes 3 seats" }],
        },
      ],
  }
- {
    turns:
      [
        {
          ask: "Which features can someone with the Billing role use?",
          key: [{ page: customer-roles, words: "Billing role can use audit log export and advanced analytics" }],
        },
      ],
  }
- {
    turns:
      [
        {
          ask: "How long does a verification stay valid?",
          key: [{ page: policies-in-force, words: "verification holds for 24 hours if it is by a signed-in" }],
        },
      ],
  }
- {
    turns:
      [
        {
          ask: "max total credit on one receipt in yen",
          key: [{ page: policies-in-force, words: "may come to 150,000 JPY at most" }],
        },
      ],
  }
- {
    turns:
      [
        {
          ask: "Can an approver approve a change they prepared themselves?",
          key: [{ page: policies-in-force, words: "Nobody decides on a change that they prepared or confirmed" }],
        },
      ],
  }
- {
    turns:
      [
        {
          ask: "how many days of courtesy cover before it needs approval",
          key: [{ page: policies-in-force, words: "More than 14 days of courtesy cover in all need" }],
        },
      ],
  }
- {
    turns:
      [
        {
          ask: "How does a customer prove they own their domain for SSO?",
          key: [{ page: setting-up-single-sign-on, words: "adding the TXT record shown there to your DNS" }],
        },
      ],
  }
- {
    turns:
      [
        {
          ask: "if they lose sso do they have to set it all up again later",
          key: [{ page: setting-up-single-sign-on, words: "We keep your configuration, but switch it off" }],
        },
      ],
  }
- {
    turns:
      [
        {
          ask: "When do we warn people that their trial is about to run out?",
          key: [{ page: trials-and-how-they-end, words: "a reminder five days before the trial ends" }],
        },
      ],
  }
- {
    turns:
      [
        {
          ask: "if they buy mid-trial do the leftover days carry over",
          key: [{ page: trials-and-how-they-end, words: "unused trial days are not added to it" }],
        },
      ],
  }
- {
    turns:
      [
        {
          ask: "do we take amex",
          key: [{ page: billing-and-service-credits, words: "We accept Visa, Mastercard and American Express" }],
        },
      ],
  }
- {
    turns:
      [
        {
          ask: "Where does a customer find their old receipts?",
          key: [{ page: billing-and-service-credits, words: "download receipts from Settings, under Billing history" }],
        },
      ],
  }
- {
    turns:
      [
        {
          ask: "Does scheduled maintenance count for a credit?",
          key:
            [{ page: billing-and-service-credits, words: "Maintenance that we announced in advance does not qualify" }],
        },
      ],
  }
- {
    turns:
      [
        {
          ask: "Can two people share a login?",
          key: [{ page: seats-and-members, words: "Sharing one login between several people is not allowed" }],
        },
      ],
  }
- {
    turns:
      [
        {
          ask: "how does a customer transfer ownership to a colleague",
          key: [{ page: seats-and-members, words: "make the new person an Owner first" }],
        },
      ],
  }
- {
    turns:
      [
        {
          ask: "They scheduled a cancellation and now want to stay. Can it be undone?",
          key:
            [{ page: cancelling-and-data-retention, words: "A scheduled cancellation can be called off at any time" }],
        },
      ],
  }
- {
    turns:
      [
        {
          ask: "Owner wants their data wiped early. How fast do we do it?",
          key:
            [
              {
                page: cancelling-and-data-retention,
                words: "early erasure, which we complete within ten business days",
              },
            ],
        },
      ],
  }
- {
    turns:
      [
        {
          ask: "An outside consultant is calling for a customer and isn't a member. Can I verify them?",
          key: [{ page: verifying-a-contact, words: "outside consultant who is not a member cannot be verified" }],
        },
      ],
  }
- {
    turns:
      [
        {
          ask: "do we charge for courtesy days later on",
          key: [{ page: grants-and-courtesy-terms, words: "we never bill for those days afterwards" }],
        },
      ],
  }
- {
    turns:
      [
        {
          ask: "Third time this customer has asked to be granted the same feature. What should I do?",
          key: [{ page: grants-and-courtesy-terms, words: "a third time should be introduced to Sales" }],
        },
      ],
  }
- {
    turns:
      [
        {
          ask: "How do I work out the monthly fee for an outage credit if they pay annually?",
          key: [{ page: handling-outage-claims, words: "take one twelfth of the receipt as the monthly fee" }],
        },
      ],
  }
- {
    turns:
      [
        {
          ask: "customer says we were down but there's nothing in the incident log",
          key: [{ page: handling-outage-claims, words: "ask the customer for request IDs and send them to Platform" }],
        },
      ],
  }
- {
    turns:
      [
        {
          ask: "How quickly must we answer a high priority ticket?",
          key: [{ page: escalations-and-holds, words: "Answer high priority tickets within four business hours" }],
        },
      ],
  }
- {
    turns:
      [
        {
          ask: "customer pushed their api token to a public repo, who do I tell",
          key:
            [{ page: escalations-and-holds, words: "Report a leaked token or a suspected takeover to the Security" }],
        },
      ],
  }
- {
    turns:
      [
        {
          ask: "How should I word it when the change is still waiting on an approver?",
          key: [{ page: writing-to-customers, words: "say that it has been requested and is being reviewed" }],
        },
      ],
  }
- {
    turns:
      [
        {
          ask: "customer keeps swearing at me, can I end the chat?",
          key: [{ page: writing-to-customers, words: "give one calm warning, then end the conversation" }],
        },
      ],
  }
- {
    turns:
      [
        {
          ask: "Will we price match a competitor to keep an account?",
          key: [{ page: retention-discounts, words: "We do not match a competitor's quote" }],
        },
      ],
  }
- {
    turns:
      [
        {
          ask: "who actually puts a retention discount on the bill",
          key: [{ page: retention-discounts, words: "Revenue Operations applies the discount in the billing system" }],
        },
      ],
  }
- {
    turns:
      [
        {
          ask: "How soon does Risk look at a case I've tagged?",
          key: [{ page: fraud-signals, words: "They review tagged cases within six hours" }],
        },
      ],
  }

# Unanswerable, near the subject
- { turns: [{ ask: "What's the minimum contract length for Enterprise?" }] }
- { turns: [{ ask: "how many API tokens can an account create" }] }
- { turns: [{ ask: "How often does the data in advanced analytics refresh?" }] }
- { turns: [{ ask: "Can SAML assertions be encrypted?" }] }
- { turns: [{ ask: "what's the ACS url they should put in Okta" }] }
- { turns: [{ ask: "Is there a size limit on the SSO metadata file?" }] }
- { turns: [{ ask: "Do trial customers get an onboarding call?" }] }
- { turns: [{ ask: "what share of trials convert to paid" }] }
- { turns: [{ ask: "Which payment processor do we use?" }] }
- { turns: [{ ask: "What's our own VAT number?" }] }
- { turns: [{ ask: "how many days does it usually take us to review a credit claim" }] }
- { turns: [{ ask: "Can receipts be issued in French?" }] }
- { turns: [{ ask: "Can the text of the invitation email be customised?" }] }
- { turns: [{ ask: "how many invites can an admin send per day" }] }
- { turns: [{ ask: "What's the maximum size of a full export?" }] }
- { turns: [{ ask: "what encryption do we use on backups" }] }
- { turns: [{ ask: "What address do the verification codes get sent from?" }] }
- { turns: [{ ask: "How many grants does the average rep give in a month?" }] }
- { turns: [{ ask: "When was our last major outage?" }] }
- { turns: [{ ask: "How soon after an incident is the summary published?" }] }
- { turns: [{ ask: "Which public holidays is the desk closed on?" }] }
- { turns: [{ ask: "how long does Legal take to get back on a forwarded request" }] }
- { turns: [{ ask: "Which translation tool should I use for replies?" }] }
- { turns: [{ ask: "What's our quarterly target for retention saves?" }] }

# Unanswerable, off the subject
- { turns: [{ ask: "where do I park at the office" }] }
- { turns: [{ ask: "Does the product have a dark mode?" }] }
- { turns: [{ ask: "What's the parental leave policy?" }] }
- { turns: [{ ask: "convert 72 fahrenheit to celsius" }] }
- { turns: [{ ask: "How do I swap shifts with a teammate?" }] }
- { turns: [{ ask: "who founded the company" }] }
