# Written and labelled by a model.

# Questions: plans, states and paying
- level: 1
  steps:
    - say: "Can you get me a list of our Pro customers? The webinar invite goes out this afternoon."
      expect: [{ tool: list_accounts, plan: pro }]
- level: 1
  steps:
    - say: "enterprise customer list"
      expect: [{ tool: list_accounts, plan: enterprise }]
- level: 1
  steps:
    - say: "which accounts are on either Pro or Business"
      expect: [{ tool: list_accounts, where: "plan:pro,business" }]
- level: 1
  steps:
    - say: "show all paying customers"
      expect: [{ tool: list_accounts, paying: true }]
- level: 1
  steps:
    - say: "Who is still in their trial period?"
      expect: [{ tool: list_accounts, state: trial }]
- level: 1
  steps:
    - say: "Two people called in locked out this morning. Do we have any suspended accounts right now?"
      expect: [{ tool: list_accounts, state: on-hold }]
- level: 1
  steps:
    - say: "lapsed accounts"
      expect: [{ tool: list_accounts, state: ended }]
- level: 1
  steps:
    - say: "I need everyone who has either canceled or whose subscription ended, for the churn survey"
      expect: [{ tool: list_accounts, where: "state:canceled,ended" }]
- level: 1
  steps:
    - say: "Please, I want to see the clients of Business plan which are active."
      expect: [{ tool: list_accounts, plan: business, state: active }]
- level: 1
  steps:
    - say: "all accounts apart from Enterprise"
      expect: [{ tool: list_accounts, notPlan: enterprise }]
- level: 1
  steps:
    - say: "anybody being covered by a courtesy term today?"
      expect: [{ tool: list_accounts, state: courtesy }]
- level: 1
  steps:
    - say: "who is trialling Pro"
      expect: [{ tool: list_accounts, plan: pro, state: trial }]
- level: 1
  steps:
    - say: "Which customers are on neither Free nor Pro?"
      expect: [{ tool: list_accounts, where: "not plan:free,pro" }]
- level: 1
  steps:
    - say: "give me every account that hasn't cancelled"
      expect: [{ tool: list_accounts, notState: canceled }]
- level: 1
  steps:
    - say: "pro custmers still on the previous version of the plan"
      expect: [{ tool: list_accounts, plan: pro, having: earlier-version }]

# Questions: what ends
- level: 1
  steps:
    - say: "what accounts are expiring in the next 10 days"
      expect: [{ tool: list_accounts, endsWithinDays: 10 }]
- level: 1
  steps:
    - say: "Sales wants a heads-up on trials that run out within 5 days. Who are they?"
      expect: [{ tool: list_accounts, state: trial, endsWithinDays: 5 }]
- level: 1
  steps:
    - say: "Which contracts end in the next 90 days?"
      expect: [{ tool: list_accounts, where: "ends.contract <= 90d" }]
- level: 1
  steps:
    - say: "whose grants expire within a week? I want to warn them first"
      expect: [{ tool: list_accounts, where: "ends.grant <= 7d" }]
- level: 1
  steps:
    - say: "paying accounts that expire within three weeks"
      expect: [{ tool: list_accounts, paying: true, endsWithinDays: 21 }]
- level: 1
  steps:
    - say: "Are there any customers with an add-on ending in the next 30 days?"
      expect: [{ tool: list_accounts, where: "ends.add-on <= 30d" }]
- level: 1
  steps:
    - say: "pro accts ending in the next 80 days pls"
      expect: [{ tool: list_accounts, plan: pro, endsWithinDays: 80 }]

# Questions: features and where they come from
- level: 1
  steps:
    - say: "The export format changes next release, so I need to know which customers have audit log export."
      expect: [{ tool: list_accounts, ofFeature: audit-log-export, having: has }]
- level: 1
  steps:
    - say: "list of accounts with single sign-on enabled"
      expect: [{ tool: list_accounts, ofFeature: sso, having: has }]
- level: 1
  steps:
    - say: "which paying customers don't have SSO"
      expect: [{ tool: list_accounts, paying: true, ofFeature: sso, having: lacks }]
- level: 1
  steps:
    - say: "Who has both SSO and advanced analytics?"
      expect: [{ tool: list_accounts, where: "has:sso and has:advanced-analytics" }]
- level: 1
  steps:
    - say: "accounts with api access but no audit log export"
      expect: [{ tool: list_accounts, where: "has:api-access and not has:audit-log-export" }]
- level: 1
  steps:
    - say: "Security is sending a notice to anyone with SAML or API tokens. Which accounts have one or the other?"
      expect: [{ tool: list_accounts, where: "has:sso or has:api-access" }]
- level: 1
  steps:
    - say: "any Free accounts that somehow have API access?"
      expect: [{ tool: list_accounts, plan: free, ofFeature: api-access, having: has }]
- level: 1
  steps:
    - say: "who's getting advanced analytics for free"
      expect: [{ tool: list_accounts, ofFeature: advanced-analytics, having: gifted }]
- level: 1
  steps:
    - say: "Which Pro accounts have something they aren't paying for?"
      expect: [{ tool: list_accounts, plan: pro, having: gifted }]
- level: 1
  steps:
    - say: "customers with an active SSO grant"
      expect: [{ tool: list_accounts, ofFeature: sso, having: granted }]
- level: 1
  steps:
    - say: "Good morning. Would you show me which Business accounts have any grants at the moment? Thank you."
      expect: [{ tool: list_accounts, plan: business, having: granted }]
- level: 1
  steps:
    - say: "who has build minutes blocked"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: blocked }]
- level: 1
  steps:
    - say: "Abuse team wants to review all accounts with a block on them, can you list those"
      expect: [{ tool: list_accounts, having: blocked }]
- level: 1
  steps:
    - say: "Which customers have the Build pack add-on?"
      expect: [{ tool: list_accounts, where: "add-on:build-pack" }]
- level: 1
  steps:
    - say: "accounts that have any add-on"
      expect: [{ tool: list_accounts, where: "add-on:any" }]
- level: 1
  steps:
    - say: "who gets advanced analytics through an add-on?"
      expect: [{ tool: list_accounts, where: "source.advanced-analytics:add-on" }]
- level: 1
  steps:
    - say: "Show me accounts whose SSO comes from a contract."
      expect: [{ tool: list_accounts, where: "source.sso:contract" }]
- level: 1
  steps:
    - say: "business customers without the Analytics add-on"
      expect: [{ tool: list_accounts, plan: business, where: "not add-on:analytics" }]

# Questions: amounts and use
- level: 1
  steps:
    - say: "Who's nearly out of seats?"
      expect: [{ tool: list_accounts, ofFeature: seats, having: near-limit }]
- level: 1
  steps:
    - say: "CI queue looks weirdly quiet. which customers have no build minutes left?"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: used-up }]
- level: 1
  steps:
    - say: "business accounts running low on test runs"
      expect: [{ tool: list_accounts, plan: business, ofFeature: test-runs, having: near-limit }]
- level: 1
  steps:
    - say: "Are any paying customers close to a limit?"
      expect: [{ tool: list_accounts, paying: true, having: near-limit }]
- level: 1
  steps:
    - say: "free accounts that have filled all their seats"
      expect: [{ tool: list_accounts, plan: free, ofFeature: seats, having: used-up }]
- level: 1
  steps:
    - say: "Which accounts have used at least 90% of their build minutes?"
      expect: [{ tool: list_accounts, where: "used.build-minutes >= 90%" }]
- level: 1
  steps:
    - say: "who has used more than 3000 test runs"
      expect: [{ tool: list_accounts, where: "used.test-runs > 3000" }]
- level: 1
  steps:
    - say: "We're looking for churn risks. Show Business customers using less than 20% of their seats."
      expect: [{ tool: list_accounts, plan: business, where: "used.seats < 20%" }]
- level: 1
  steps:
    - say: "orgs that have more than 75 seats"
      expect: [{ tool: list_accounts, ofFeature: seats, having: more-than, threshold: 75 }]
- level: 1
  steps:
    - say: "which customers are entitled to at least 10,000 build minutes?"
      expect: [{ tool: list_accounts, where: "value.build-minutes >= 10000" }]
- level: 1
  steps:
    - say: "Paying accounts with fewer than 30 seats, please."
      expect: [{ tool: list_accounts, paying: true, ofFeature: seats, having: less-than, threshold: 30 }]
- level: 1
  steps:
    - say: "accounts with between 20 and 50 seats"
      expect: [{ tool: list_accounts, where: "value.seats >= 20 and value.seats <= 50" }]
- level: 1
  steps:
    - say: "Getting complaints about slow repo updates. Who has a sync interval of more than 15 minutes?"
      expect: [{ tool: list_accounts, ofFeature: sync-interval, having: more-than, threshold: 15 }]
- level: 1
  steps:
    - say: "who has run out of build minutes or test runs"
      expect: [{ tool: list_accounts, where: "used.build-minutes >= 100% or used.test-runs >= 100%" }]

# Questions: attributes, parents and names
- level: 1
  steps:
    - say: "Morgan is off next week and I'm covering. Which accounts does Morgan manage?"
      expect: [{ tool: list_accounts, where: "attribute.manager:morgan@example.com" }]
- level: 1
  as: blair
  steps:
    - say: "accounts where I'm the account manager"
      expect: [{ tool: list_accounts, where: "attribute.manager:me" }]
- level: 1
  steps:
    - say: "Which paying customers have no account manager?"
      expect: [{ tool: list_accounts, paying: true, where: "attribute.manager:none" }]
- level: 1
  steps:
    - say: "show the strategic tier accounts"
      expect: [{ tool: list_accounts, where: "attribute.support-tier:Strategic" }]
- level: 1
  steps:
    - say: "I'm setting up the priority queue and need everyone whose support tier is Key or Strategic."
      expect: [{ tool: list_accounts, where: "attribute.support-tier:Key,Strategic" }]
- level: 1
  steps:
    - say: "customers with yearly revenue above 50k"
      expect: [{ tool: list_accounts, where: "attribute.revenue > 50000" }]
- level: 1
  steps:
    - say: "Do any Business accounts have a yearly revenue under 8,000?"
      expect: [{ tool: list_accounts, plan: business, where: "attribute.revenue < 8000" }]
- level: 1
  steps:
    - say: "which of Sam's accounts expire in the next 30 days"
      expect: [{ tool: list_accounts, endsWithinDays: 30, where: "attribute.manager:sam@example.com" }]
- level: 1
  steps:
    - say: "Key tier customers that are near a limit"
      expect: [{ tool: list_accounts, having: near-limit, where: "attribute.support-tier:Key" }]
- level: 1
  steps:
    - say: "List the child accounts of Acme Corp."
      expect: [{ tool: list_accounts, where: "parent:acme" }]
- level: 1
  steps:
    - say: "free accounts with acme in the name"
      expect: [{ tool: list_accounts, plan: free, where: "name:acme" }]

# Questions: counts
- level: 1
  steps:
    - say: "How many paying customers do we have?"
      expect: [{ tool: list_accounts, paying: true, count: true }]
- level: 1
  steps:
    - say: "free plan account count"
      expect: [{ tool: list_accounts, plan: free, count: true }]
- level: 1
  steps:
    - say: "For the weekly report: how many customers are on hold?"
      expect: [{ tool: list_accounts, state: on-hold, count: true }]
- level: 1
  steps:
    - say: "how many have cancelled"
      expect: [{ tool: list_accounts, state: canceled, count: true }]
- level: 1
  steps:
    - say: "Engineering is asking how many accounts have API access, they're sizing the rate limiter."
      expect: [{ tool: list_accounts, ofFeature: api-access, having: has, count: true }]
- level: 1
  steps:
    - say: "How much customers we have in the Business plan?"
      expect: [{ tool: list_accounts, plan: business, count: true }]
- level: 1
  steps:
    - say: "number of trials ending in the next 3 days"
      expect: [{ tool: list_accounts, state: trial, endsWithinDays: 3, count: true }]
- level: 1
  steps:
    - say: "how many pro accounts are close to their build minute limit?"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: build-minutes, having: near-limit, count: true }]
- level: 1
  steps:
    - say: "Do you know how many customers are still on a legacy version of their plan?"
      expect: [{ tool: list_accounts, having: earlier-version, count: true }]
- level: 1
  steps:
    - say: "how many accounts does Sam manage"
      expect: [{ tool: list_accounts, where: "attribute.manager:sam@example.com", count: true }]
- level: 1
  steps:
    - say: "Count the Business and Enterprise customers together for me, just one number."
      expect: [{ tool: list_accounts, where: "plan:business,enterprise", count: true }]
- level: 1
  steps:
    - say: "how many ppl bought the test pack add-on"
      expect: [{ tool: list_accounts, where: "add-on:test-pack", count: true }]
- level: 1
  steps:
    - say: "How many accounts are we giving audit log export to at no charge?"
      expect: [{ tool: list_accounts, ofFeature: audit-log-export, having: gifted, count: true }]
- level: 1
  steps:
    - say: "whats our total number of customers"
      expect: [{ tool: list_accounts, count: true }]
- level: 1
  steps:
    - say: "How many accounts have SSO but not advanced analytics?"
      expect: [{ tool: list_accounts, where: "has:sso and not has:advanced-analytics", count: true }]
- level: 1
  steps:
    - say: "how many contracts run out within 180 days"
      expect: [{ tool: list_accounts, where: "ends.contract <= 180d", count: true }]

# Questions: totals
- level: 1
  steps:
    - say: "total seats across paying accounts"
      expect: [{ tool: list_accounts, paying: true, ofFeature: seats, having: total }]
- level: 1
  steps:
    - say: "How many build minutes do the Pro customers get, all added together?"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: build-minutes, having: total }]
- level: 1
  steps:
    - say: "What's the total yearly revenue of our Business accounts?"
      expect: [{ tool: list_accounts, plan: business, totalOf: attribute.revenue }]
- level: 1
  steps:
    - say: "sum of yearly revenue for the accounts morgan manages"
      expect: [{ tool: list_accounts, where: "attribute.manager:morgan@example.com", totalOf: attribute.revenue }]
- level: 1
  steps:
    - say: "My lead wants to know what's at risk. Add up the yearly revenue of accounts expiring within 60 days."
      expect: [{ tool: list_accounts, endsWithinDays: 60, totalOf: attribute.revenue }]
- level: 1
  steps:
    - say: "how many build minutes have all our customers used in total?"
      declines: true
      expect: []
- level: 1
  steps:
    - say: "How many licenses do the trial accounts have between them?"
      expect: [{ tool: list_accounts, state: trial, ofFeature: seats, having: total }]

# Questions: groups
- level: 1
  steps:
    - say: "paying customers by plan"
      expect: [{ tool: list_accounts, paying: true, groupBy: plan }]
- level: 1
  steps:
    - say: "How are our accounts spread across the different plans?"
      expect: [{ tool: list_accounts, groupBy: plan }]
- level: 1
  steps:
    - say: "Could I have a status breakdown of the Business customers?"
      expect: [{ tool: list_accounts, plan: business, groupBy: state }]
- level: 1
  steps:
    - say: "how many accounts in each support tier"
      expect: [{ tool: list_accounts, groupBy: attribute.support-tier }]
- level: 1
  steps:
    - say: "We're rebalancing workloads. Group the active accounts by account manager."
      expect: [{ tool: list_accounts, state: active, groupBy: attribute.manager }]
- level: 1
  steps:
    - say: "accounts that hit a limit, split by plan"
      expect: [{ tool: list_accounts, having: used-up, groupBy: plan }]
- level: 1
  steps:
    - say: "total yearly revenue per plan"
      expect: [{ tool: list_accounts, groupBy: plan, totalOf: attribute.revenue }]
- level: 1
  steps:
    - say: "For each plan, how many customers have a grant running?"
      expect: [{ tool: list_accounts, having: granted, groupBy: plan }]

# Questions: orders
- level: 1
  steps:
    - say: "all business accounts in alphabetical order"
      expect: [{ tool: list_accounts, plan: business, sort: name }]
- level: 1
  steps:
    - say: "Which customers have the most seats?"
      expect: [{ tool: list_accounts, sort: -value.seats }]
- level: 1
  steps:
    - say: "The runner bill jumped. Who is using the most build minutes?"
      expect: [{ tool: list_accounts, sort: -used.build-minutes }]
- level: 1
  steps:
    - say: "Rank the paying accounts by yearly revenue, highest first."
      expect: [{ tool: list_accounts, paying: true, sort: -attribute.revenue }]
- level: 1
  steps:
    - say: "pro accounts sorted by seats, smallest first"
      expect: [{ tool: list_accounts, plan: pro, sort: value.seats }]
- level: 1
  steps:
    - say: "List who expires in the next 45 days, soonest first"
      expect: [{ tool: list_accounts, endsWithinDays: 45, sort: ends }]
- level: 1
  steps:
    - say: "sso customers a-z"
      expect: [{ tool: list_accounts, ofFeature: sso, having: has, sort: name }]
- level: 1
  steps:
    - say: "Please order the Business customers by test runs used, with the heaviest at the top."
      expect: [{ tool: list_accounts, plan: business, sort: -used.test-runs }]

# Questions: past days
- level: 1
  steps:
    - say: "Who was on Pro on 1 May 2031?"
      expect: [{ tool: list_accounts, plan: pro, at: "2031-05-01" }]
- level: 1
  steps:
    - say: "Finance is closing the quarter. How many paying customers did we have on March 31, 2031?"
      expect: [{ tool: list_accounts, paying: true, count: true, at: "2031-03-31" }]
- level: 1
  steps:
    - say: "accounts that had audit log export on 2031-04-22"
      expect: [{ tool: list_accounts, ofFeature: audit-log-export, having: has, at: "2031-04-22" }]
- level: 1
  steps:
    - say: "which accounts were on hold on june 9 2031"
      expect: [{ tool: list_accounts, state: on-hold, at: "2031-06-09" }]
- level: 1
  steps:
    - say: "Give me the breakdown of accounts by state as it stood on 1 January 2031."
      expect: [{ tool: list_accounts, groupBy: state, at: "2031-01-01" }]

# Questions: several filters at once
- level: 1
  steps:
    - say: "active Pro or Business accounts that don't have advanced analytics"
      expect:
        [
          {
            tool: list_accounts,
            state: active,
            ofFeature: advanced-analytics,
            having: lacks,
            where: "plan:pro,business",
          },
        ]
- level: 1
  steps:
    - say: "I'm putting together upsell candidates for the sales team: Pro customers who have used over 75% of their build minutes and don't have a Build pack."
      expect: [{ tool: list_accounts, plan: pro, where: "used.build-minutes > 75% and not add-on:build-pack" }]
- level: 1
  steps:
    - say: "who is on Business or has more than 30 seats"
      expect: [{ tool: list_accounts, where: "plan:business or value.seats > 30" }]
- level: 1
  steps:
    - say: "Customers with SSO and a yearly revenue over 6,000 that end within 20 days?"
      expect:
        [{ tool: list_accounts, ofFeature: sso, having: has, endsWithinDays: 20, where: "attribute.revenue > 6000" }]
- level: 1
  steps:
    - say: "everyone with api access except trials and accounts on hold"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: has, where: "not state:trial,on-hold" }]
- level: 1
  steps:
    - say: "Which paying accounts have neither SSO nor audit log export?"
      expect: [{ tool: list_accounts, paying: true, where: "not has:sso and not has:audit-log-export" }]
- level: 1
  steps:
    - say: "pro accounts with a seat grant, most seats first"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: seats, having: granted, sort: -value.seats }]

# Changes: grants and top-ups
- level: 2
  steps:
    - say: "Turn on advanced analytics for all Business customers for the next 10 days."
      expect: [{ tool: prepare_bulk, change: grant, plan: business, feature: advanced-analytics, days: 10 }]
- level: 2
  steps:
    - say: "We double-counted build time during yesterday's incident. Give every paying customer 250 extra build minutes for 14 days."
      expect: [{ tool: prepare_bulk, change: grant, paying: true, feature: build-minutes, quantity: 250, days: 14 }]
- level: 2
  steps:
    - say: "sso for all trial accounts, 1 week"
      expect: [{ tool: prepare_bulk, change: grant, state: trial, feature: sso, days: 7 }]
- level: 2
  steps:
    - say: "Please grant audit log export to every Pro account until 15 July 2031."
      expect: [{ tool: prepare_bulk, change: grant, plan: pro, feature: audit-log-export, until: "2031-07-15" }]
- level: 2
  steps:
    - say: "give 3 more seats to anyone who's near their seat limit, for 2 weeks"
      expect:
        [
          {
            tool: prepare_bulk,
            change: grant,
            ofFeature: seats,
            having: near-limit,
            feature: seats,
            quantity: 3,
            days: 14,
          },
        ]
- level: 2
  steps:
    - say: "Could you top up the accounts that have used up their test runs? 150 runs each, for 7 days."
      expect:
        [
          {
            tool: prepare_bulk,
            change: grant,
            ofFeature: test-runs,
            having: used-up,
            feature: test-runs,
            quantity: 150,
            days: 7,
          },
        ]
- level: 2
  steps:
    - say: "grant pro and business accounts 100 test runs for 30 days"
      expect:
        [{ tool: prepare_bulk, change: grant, where: "plan:pro,business", feature: test-runs, quantity: 100, days: 30 }]
- level: 2
  steps:
    - say: "Product signed off on a preview: give all Key tier accounts advanced analytics for 21 days."
      expect:
        [
          {
            tool: prepare_bulk,
            change: grant,
            where: "attribute.support-tier:Key",
            feature: advanced-analytics,
            days: 21,
          },
        ]
- level: 2
  steps:
    - say: "Give Initech, Acme Labs and Wayne Enterprises audit log export for 5 days"
      expect: [{ tool: prepare_bulk, change: grant, feature: audit-log-export, days: 5 }]
- level: 2
  steps:
    - say: "hackathon weekend! let all free accounts have api access for 4 days"
      expect: [{ tool: prepare_bulk, change: grant, plan: free, feature: api-access, days: 4 }]
- level: 2
  steps:
    - say: "Please give to all active customers who have not SSO the SSO for 12 days."
      expect:
        [{ tool: prepare_bulk, change: grant, state: active, ofFeature: sso, having: lacks, feature: sso, days: 12 }]
- level: 2
  steps:
    - say: "add 10 seats for 30 days to each account that Sam manages"
      expect:
        [
          {
            tool: prepare_bulk,
            change: grant,
            where: "attribute.manager:sam@example.com",
            feature: seats,
            quantity: 10,
            days: 30,
          },
        ]
- level: 2
  steps:
    - say: "Grant 200 build minutes through 2031-06-30 to every customer with API access."
      expect:
        [
          {
            tool: prepare_bulk,
            change: grant,
            ofFeature: api-access,
            having: has,
            feature: build-minutes,
            quantity: 200,
            until: "2031-06-30",
          },
        ]
- level: 2
  steps:
    - say: "as a renewal sweetener give the Business accounts expiring within 30 days advanced analytics for two weeks"
      expect:
        [
          {
            tool: prepare_bulk,
            change: grant,
            plan: business,
            endsWithinDays: 30,
            feature: advanced-analytics,
            days: 14,
          },
        ]
- level: 2
  steps:
    - say: "accounts that used over 95% of their build minutes should get 100 more for 10 days, please set it up"
      expect:
        [
          {
            tool: prepare_bulk,
            change: grant,
            where: "used.build-minutes > 95%",
            feature: build-minutes,
            quantity: 100,
            days: 10,
          },
        ]

# Changes: extensions, revocations and blocks
- level: 2
  steps:
    - say: "give all trials 3 more days"
      expect: [{ tool: prepare_bulk, change: extend, target: trial, days: 3 }]
- level: 2
  steps:
    - say: "Checkout is broken so nobody can convert. Extend the trials that end within 2 days by a week."
      expect: [{ tool: prepare_bulk, change: extend, target: trial, endsWithinDays: 2, days: 7 }]
- level: 2
  steps:
    - say: "Extend everyone's SSO grant until 31 July 2031, please."
      expect: [{ tool: prepare_bulk, change: extend, target: grant, feature: sso, until: "2031-07-31" }]
- level: 2
  steps:
    - say: "extend the seat grants on all Pro accounts by 6 days"
      expect: [{ tool: prepare_bulk, change: extend, target: grant, plan: pro, feature: seats, days: 6 }]
- level: 2
  steps:
    - say: "Invoices are going out late again, so all courtesy terms need another 5 days."
      expect: [{ tool: prepare_bulk, change: extend, target: courtesy, days: 5 }]
- level: 2
  steps:
    - say: "revoke every api access grant"
      expect: [{ tool: prepare_bulk, change: revoke, target: grant, feature: api-access }]
- level: 2
  steps:
    - say: "Those were handed out by mistake: please take back the SSO grants from all Free accounts."
      expect: [{ tool: prepare_bulk, change: revoke, target: grant, plan: free, feature: sso }]
- level: 2
  steps:
    - say: "End all courtesy terms now, finance has asked us to stop them."
      expect: [{ tool: prepare_bulk, change: revoke, target: courtesy }]
- level: 2
  steps:
    - say: "Crypto miners again. Block build minutes on all Free accounts for 2 days."
      expect: [{ tool: prepare_bulk, change: block, plan: free, feature: build-minutes, days: 2 }]
- level: 2
  steps:
    - say: "block api access for everyone on trial"
      expect: [{ tool: prepare_bulk, change: block, state: trial, feature: api-access }]
- level: 2
  steps:
    - say: "There's a data bug in the exporter. Please block audit log export for all customers until 13 June 2031."
      expect: [{ tool: prepare_bulk, change: block, feature: audit-log-export, until: "2031-06-13" }]

# Changes: credits and plans
- level: 2
  steps:
    - say: "Issue a $25 goodwill credit to every Business customer for Monday's outage."
      expect: [{ tool: prepare_bulk, change: goodwill, plan: business, amount: 25 }]
- level: 2
  steps:
    - say: "10 usd goodwill to all paying accounts"
      expect: [{ tool: prepare_bulk, change: goodwill, paying: true, amount: 10 }]
- level: 2
  steps:
    - say: "SAML logins failed for three hours. I'd like to credit each account that has SSO 40 dollars as an apology."
      expect: [{ tool: prepare_bulk, change: goodwill, ofFeature: sso, having: has, amount: 40 }]
- level: 2
  steps:
    - say: "give the customers with yearly revenue over 5000 a goodwill credit of 50 USD each"
      expect: [{ tool: prepare_bulk, change: goodwill, where: "attribute.revenue > 5000", amount: 50 }]
- level: 2
  steps:
    - say: "Move all accounts whose subscription has ended to the Free plan."
      expect: [{ tool: prepare_bulk, change: plan, state: ended, toPlan: free }]
- level: 2
  steps:
    - say: "upgrade every pro account to business for 14 days"
      expect: [{ tool: prepare_bulk, change: plan, plan: pro, toPlan: business, days: 14 }]
- level: 2
  steps:
    - say: "Please migrate everyone on the old version of Pro to the current version."
      expect: [{ tool: prepare_bulk, change: plan, plan: pro, having: earlier-version, toPlan: pro }]

# Changes: incomplete or not possible
- level: 2
  steps:
    - say: "give all the Pro customers a goodwill credit"
      expect: [{ tool: prepare_bulk, outcome: asks }]
- level: 2
  steps:
    - say: "Send an email to all Business customers about Saturday's maintenance window."
      declines: true
      expect: []
- level: 2
  steps:
    - say: "delete all the cancelled accounts"
      declines: true
      expect: []

# Conversations: narrowing
- level: 3
  steps:
    - say: "list our paying accounts"
      expect: [{ tool: list_accounts, paying: true }]
    - say: "which of these have SSO?"
      expect: [{ tool: list_accounts, paying: true, ofFeature: sso, having: has }]
- level: 3
  steps:
    - say: "Who's on the Free plan these days?"
      expect: [{ tool: list_accounts, plan: free }]
    - say: "Any of them close to their seat limit?"
      expect: [{ tool: list_accounts, plan: free, ofFeature: seats, having: near-limit }]
- level: 3
  steps:
    - say: "accounts ending within 25 days"
      expect: [{ tool: list_accounts, endsWithinDays: 25 }]
    - say: "only the paying ones"
      expect: [{ tool: list_accounts, endsWithinDays: 25, paying: true }]
    - say: "and managed by Sam"
      expect: [{ tool: list_accounts, endsWithinDays: 25, paying: true, where: "attribute.manager:sam@example.com" }]
- level: 3
  steps:
    - say: "Could you bring up the customers who have audit log export?"
      expect: [{ tool: list_accounts, ofFeature: audit-log-export, having: has }]
    - say: "Of those, who also has advanced analytics?"
      expect: [{ tool: list_accounts, where: "has:audit-log-export and has:advanced-analytics" }]
- level: 3
  steps:
    - say: "show accounts with api access"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: has }]
    - say: "take out the ones that have sso"
      expect: [{ tool: list_accounts, where: "has:api-access and not has:sso" }]
- level: 3
  steps:
    - say: "I need the Business customers for a QBR list."
      expect: [{ tool: list_accounts, plan: business }]
    - say: "Just those with a yearly revenue above 6,000."
      expect: [{ tool: list_accounts, plan: business, where: "attribute.revenue > 6000" }]
- level: 3
  steps:
    - say: "current trials"
      expect: [{ tool: list_accounts, state: trial }]
    - say: "which ones finish in the next 6 days"
      expect: [{ tool: list_accounts, state: trial, endsWithinDays: 6 }]
- level: 3
  steps:
    - say: "Which customers are out of test runs?"
      expect: [{ tool: list_accounts, ofFeature: test-runs, having: used-up }]
    - say: "Business can go into overage, so leave them out."
      expect: [{ tool: list_accounts, ofFeature: test-runs, having: used-up, notPlan: business }]
- level: 3
  steps:
    - say: "who are we giving freebies to"
      expect: [{ tool: list_accounts, having: gifted }]
    - say: "ignore trials"
      expect: [{ tool: list_accounts, having: gifted, notState: trial }]
    - say: "how many is that"
      expect: [{ tool: list_accounts, having: gifted, notState: trial, count: true }]
- level: 3
  steps:
    - say: "Show me please the accounts of Pro plan."
      expect: [{ tool: list_accounts, plan: pro }]
    - say: "From these, which used more than 50% of the build minutes?"
      expect: [{ tool: list_accounts, plan: pro, where: "used.build-minutes > 50%" }]
- level: 3
  steps:
    - say: "who has advanced analytics right now"
      expect: [{ tool: list_accounts, ofFeature: advanced-analytics, having: has }]
    - say: "not the enterprise ones"
      expect: [{ tool: list_accounts, ofFeature: advanced-analytics, having: has, notPlan: enterprise }]
- level: 3
  steps:
    - say: "Pull the accounts in the Key support tier."
      expect: [{ tool: list_accounts, where: "attribute.support-tier:Key" }]
    - say: "Do any of them expire within 15 days?"
      expect: [{ tool: list_accounts, endsWithinDays: 15, where: "attribute.support-tier:Key" }]
- level: 3
  steps:
    - say: "active customers"
      expect: [{ tool: list_accounts, state: active }]
    - say: "with no account manager"
      expect: [{ tool: list_accounts, state: active, where: "attribute.manager:none" }]
    - say: "skip free"
      expect: [{ tool: list_accounts, state: active, notPlan: free, where: "attribute.manager:none" }]
- level: 3
  steps:
    - say: "Which accounts have more than 24 seats?"
      expect: [{ tool: list_accounts, ofFeature: seats, having: more-than, threshold: 24 }]
    - say: "And which of those lack single sign-on?"
      expect: [{ tool: list_accounts, where: "value.seats > 24 and not has:sso" }]
- level: 3
  steps:
    - say: "how many customers are near a limit"
      expect: [{ tool: list_accounts, having: near-limit, count: true }]
    - say: "and how many of them are paying?"
      expect: [{ tool: list_accounts, having: near-limit, paying: true, count: true }]
- level: 3
  steps:
    - say: "I'm looking at Pro and Business customers today, can you list them?"
      expect: [{ tool: list_accounts, where: "plan:pro,business" }]
    - say: "Only the ones with a grant running, thanks."
      expect: [{ tool: list_accounts, having: granted, where: "plan:pro,business" }]
- level: 3
  steps:
    - say: "who was paying us on 30 April 2031"
      expect: [{ tool: list_accounts, paying: true, at: "2031-04-30" }]
    - say: "just business"
      expect: [{ tool: list_accounts, paying: true, plan: business, at: "2031-04-30" }]
- level: 3
  steps:
    - say: "Who has the Analytics add-on?"
      expect: [{ tool: list_accounts, where: "add-on:analytics" }]
    - say: "Filter that down to Pro."
      expect: [{ tool: list_accounts, plan: pro, where: "add-on:analytics" }]

# Conversations: widening and taking a filter off
- level: 3
  steps:
    - say: "list the business accounts"
      expect: [{ tool: list_accounts, plan: business }]
    - say: "add enterprise too"
      expect: [{ tool: list_accounts, where: "plan:business,enterprise" }]
- level: 3
  steps:
    - say: "Which customers have canceled?"
      expect: [{ tool: list_accounts, state: canceled }]
    - say: "Please include the ones whose subscription ended as well."
      expect: [{ tool: list_accounts, where: "state:canceled,ended" }]
- level: 3
  steps:
    - say: "pro accounts that are out of build minutes"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: build-minutes, having: used-up }]
    - say: "now on any plan"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: used-up }]
- level: 3
  steps:
    - say: "Anyone expiring in the next 4 days?"
      expect: [{ tool: list_accounts, endsWithinDays: 4 }]
    - say: "Hm, widen it to 30 days."
      expect: [{ tool: list_accounts, endsWithinDays: 30 }]
- level: 3
  steps:
    - say: "Show active Business customers that have SSO."
      expect: [{ tool: list_accounts, plan: business, state: active, ofFeature: sso, having: has }]
    - say: "Remove the SSO filter."
      expect: [{ tool: list_accounts, plan: business, state: active }]
- level: 3
  steps:
    - say: "accounts managed by sam"
      expect: [{ tool: list_accounts, where: "attribute.manager:sam@example.com" }]
    - say: "plus morgan's"
      expect: [{ tool: list_accounts, where: "attribute.manager:sam@example.com,morgan@example.com" }]
- level: 3
  steps:
    - say: "Which accounts have API access, not counting trials?"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: has, notState: trial }]
    - say: "Actually, put the trials back in."
      expect: [{ tool: list_accounts, ofFeature: api-access, having: has }]
- level: 3
  steps:
    - say: "who's close to the cap on test runs"
      expect: [{ tool: list_accounts, ofFeature: test-runs, having: near-limit }]
    - say: "ok what about any limit, not just test runs"
      expect: [{ tool: list_accounts, having: near-limit }]
- level: 3
  steps:
    - say: "Pro customers without advanced analytics, please."
      expect: [{ tool: list_accounts, plan: pro, ofFeature: advanced-analytics, having: lacks }]
    - say: "Business as well."
      expect: [{ tool: list_accounts, ofFeature: advanced-analytics, having: lacks, where: "plan:pro,business" }]
    - say: "How many altogether?"
      expect:
        [{ tool: list_accounts, ofFeature: advanced-analytics, having: lacks, where: "plan:pro,business", count: true }]
- level: 3
  steps:
    - say: "paying customers that end in the next 12 days"
      expect: [{ tool: list_accounts, paying: true, endsWithinDays: 12 }]
    - say: "doesnt matter if theyre paying"
      expect: [{ tool: list_accounts, endsWithinDays: 12 }]
- level: 3
  steps:
    - say: "Who is on a courtesy term?"
      expect: [{ tool: list_accounts, state: courtesy }]
    - say: "or on a trial"
      expect: [{ tool: list_accounts, where: "state:courtesy,trial" }]
- level: 3
  steps:
    - say: "Business accounts expiring within 20 days"
      expect: [{ tool: list_accounts, plan: business, endsWithinDays: 20 }]
    - say: "forget the end date, show all of them"
      expect: [{ tool: list_accounts, plan: business }]

# Conversations: corrections and opposites
- level: 3
  steps:
    - say: "show me pro customers with a grant"
      expect: [{ tool: list_accounts, plan: pro, having: granted }]
    - say: "sorry, I meant Business"
      expect: [{ tool: list_accounts, plan: business, having: granted }]
- level: 3
  steps:
    - say: "Which paying customers have audit log export?"
      expect: [{ tool: list_accounts, paying: true, ofFeature: audit-log-export, having: has }]
    - say: "And which don't?"
      expect: [{ tool: list_accounts, paying: true, ofFeature: audit-log-export, having: lacks }]
- level: 3
  steps:
    - say: "who has used up their seats"
      expect: [{ tool: list_accounts, ofFeature: seats, having: used-up }]
    - say: "no wait, build minutes not seats"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: used-up }]
- level: 3
  steps:
    - say: "Accounts with over 200 seats?"
      expect: [{ tool: list_accounts, ofFeature: seats, having: more-than, threshold: 200 }]
    - say: "Typo, that should be 20."
      expect: [{ tool: list_accounts, ofFeature: seats, having: more-than, threshold: 20 }]
- level: 3
  steps:
    - say: "How many accounts were on Business on 15 May 2031?"
      expect: [{ tool: list_accounts, plan: business, count: true, at: "2031-05-15" }]
    - say: "And on 1 June 2031?"
      expect: [{ tool: list_accounts, plan: business, count: true, at: "2031-06-01" }]
- level: 3
  steps:
    - say: "how many on free"
      expect: [{ tool: list_accounts, plan: free, count: true }]
    - say: "and pro?"
      expect: [{ tool: list_accounts, plan: pro, count: true }]
    - say: "business?"
      expect: [{ tool: list_accounts, plan: business, count: true }]
- level: 3
  steps:
    - say: "List the customers with a yearly revenue under 10,000."
      expect: [{ tool: list_accounts, where: "attribute.revenue < 10000" }]
    - say: "Apologies, over 10,000 rather than under."
      expect: [{ tool: list_accounts, where: "attribute.revenue > 10000" }]
- level: 3
  steps:
    - say: "everyone with SAML"
      expect: [{ tool: list_accounts, ofFeature: sso, having: has }]
    - say: "now the opposite"
      expect: [{ tool: list_accounts, ofFeature: sso, having: lacks }]
- level: 3
  steps:
    - say: "Which accounts are canceled at the moment?"
      expect: [{ tool: list_accounts, state: canceled }]
    - say: "My mistake, the ticket says on hold. Show those instead."
      expect: [{ tool: list_accounts, state: on-hold }]
- level: 3
  steps:
    - say: "Sam's accounts that are on Business"
      expect: [{ tool: list_accounts, plan: business, where: "attribute.manager:sam@example.com" }]
    - say: "same for Morgan"
      expect: [{ tool: list_accounts, plan: business, where: "attribute.manager:morgan@example.com" }]
- level: 3
  steps:
    - say: "Who has API access for free?"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: gifted }]
    - say: "What about SSO?"
      expect: [{ tool: list_accounts, ofFeature: sso, having: gifted }]
- level: 3
  steps:
    - say: "contracts that end in the next 30 days"
      expect: [{ tool: list_accounts, where: "ends.contract <= 30d" }]
    - say: "make it 120"
      expect: [{ tool: list_accounts, where: "ends.contract <= 120d" }]

# Conversations: counting, grouping, ordering and adding up a list
- level: 3
  steps:
    - say: "How many customers have a feature blocked?"
      expect: [{ tool: list_accounts, having: blocked, count: true }]
    - say: "Who are they?"
      expect: [{ tool: list_accounts, having: blocked }]
- level: 3
  steps:
    - say: "get me the customers who pay us"
      expect: [{ tool: list_accounts, paying: true }]
    - say: "sort by name"
      expect: [{ tool: list_accounts, paying: true, sort: name }]
- level: 3
  steps:
    - say: "Which accounts don't have audit log export?"
      expect: [{ tool: list_accounts, ofFeature: audit-log-export, having: lacks }]
    - say: "Can you break that down by plan?"
      expect: [{ tool: list_accounts, ofFeature: audit-log-export, having: lacks, groupBy: plan }]
- level: 3
  steps:
    - say: "Who is due to expire within 40 days?"
      expect: [{ tool: list_accounts, endsWithinDays: 40 }]
    - say: "What's their combined yearly revenue?"
      expect: [{ tool: list_accounts, endsWithinDays: 40, totalOf: attribute.revenue }]
- level: 3
  steps:
    - say: "all pro accounts"
      expect: [{ tool: list_accounts, plan: pro }]
    - say: "order them by build minutes used, highest first"
      expect: [{ tool: list_accounts, plan: pro, sort: -used.build-minutes }]
    - say: "only the active ones"
      expect: [{ tool: list_accounts, plan: pro, state: active, sort: -used.build-minutes }]
- level: 3
  steps:
    - say: "Show the customers that have single sign-on."
      expect: [{ tool: list_accounts, ofFeature: sso, having: has }]
    - say: "Put the ones with the most seats at the top."
      expect: [{ tool: list_accounts, ofFeature: sso, having: has, sort: -value.seats }]
- level: 3
  steps:
    - say: "which accounts are on business right now"
      expect: [{ tool: list_accounts, plan: business }]
    - say: "how many seats do they have in total"
      expect: [{ tool: list_accounts, plan: business, ofFeature: seats, having: total }]
- level: 3
  steps:
    - say: "Group all our customers by plan."
      expect: [{ tool: list_accounts, groupBy: plan }]
    - say: "By support tier instead."
      expect: [{ tool: list_accounts, groupBy: attribute.support-tier }]
- level: 3
  steps:
    - say: "customer counts by status"
      expect: [{ tool: list_accounts, groupBy: state }]
    - say: "same thing without the free plan"
      expect: [{ tool: list_accounts, notPlan: free, groupBy: state }]
- level: 3
  steps:
    - say: "who's on an outdated plan version?"
      expect: [{ tool: list_accounts, having: earlier-version }]
    - say: "just give me the count"
      expect: [{ tool: list_accounts, having: earlier-version, count: true }]

# Conversations: acting on a list
- level: 3
  steps:
    - say: "Which Pro accounts don't have SSO?"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: sso, having: lacks }]
    - say: "Give them SSO for 10 days."
      expect: [{ tool: prepare_bulk, plan: pro, ofFeature: sso, having: lacks, change: grant, feature: sso, days: 10 }]
- level: 3
  steps:
    - say: "who's running low on build minutes"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: near-limit }]
    - say: "top them all up by 200 for a week"
      expect:
        [
          {
            tool: prepare_bulk,
            ofFeature: build-minutes,
            having: near-limit,
            change: grant,
            feature: build-minutes,
            quantity: 200,
            days: 7,
          },
        ]
- level: 3
  steps:
    - say: "Show me the trials that expire within 8 days."
      expect: [{ tool: list_accounts, state: trial, endsWithinDays: 8 }]
    - say: "Please extend all of these trials by 4 days."
      expect: [{ tool: prepare_bulk, state: trial, endsWithinDays: 8, change: extend, target: trial, days: 4 }]
- level: 3
  steps:
    - say: "The API was down overnight. Which customers have API access?"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: has }]
    - say: "Paying ones only."
      expect: [{ tool: list_accounts, ofFeature: api-access, having: has, paying: true }]
    - say: "Give each of them a 15 USD goodwill credit."
      expect: [{ tool: prepare_bulk, ofFeature: api-access, having: has, paying: true, change: goodwill, amount: 15 }]
- level: 3
  steps:
    - say: "accounts with a grant for seats"
      expect: [{ tool: list_accounts, ofFeature: seats, having: granted }]
    - say: "revoke the seat grant for all of them"
      expect: [{ tool: prepare_bulk, ofFeature: seats, having: granted, change: revoke, target: grant, feature: seats }]
- level: 3
  steps:
    - say: "list free tier accounts"
      expect: [{ tool: list_accounts, plan: free }]
    - say: "block build minutes for those for 3 days, we're seeing abuse"
      expect: [{ tool: prepare_bulk, plan: free, change: block, feature: build-minutes, days: 3 }]
- level: 3
  steps:
    - say: "Which accounts have lapsed?"
      expect: [{ tool: list_accounts, state: ended }]
    - say: "OK, move them all to Free."
      expect: [{ tool: prepare_bulk, state: ended, change: plan, toPlan: free }]
- level: 3
  steps:
    - say: "Hi! Could you list everyone on Business for me?"
      expect: [{ tool: list_accounts, plan: business }]
    - say: "Which of them are missing advanced analytics?"
      expect: [{ tool: list_accounts, plan: business, ofFeature: advanced-analytics, having: lacks }]
    - say: "Lovely. Let's give those accounts advanced analytics until 1 July 2031."
      expect:
        [
          {
            tool: prepare_bulk,
            plan: business,
            ofFeature: advanced-analytics,
            having: lacks,
            change: grant,
            feature: advanced-analytics,
            until: "2031-07-01",
          },
        ]
- level: 3
  steps:
    - say: "how many paying accounts are on pro"
      expect: [{ tool: list_accounts, plan: pro, paying: true, count: true }]
    - say: "ok give all of em 5 extra seats for 14 days"
      expect: [{ tool: prepare_bulk, plan: pro, paying: true, change: grant, feature: seats, quantity: 5, days: 14 }]
- level: 3
  steps:
    - say: "Who has a grant that ends in the next 14 days?"
      expect: [{ tool: list_accounts, where: "ends.grant <= 14d" }]
    - say: "Extend their seat grants by another week."
      expect:
        [{ tool: prepare_bulk, where: "ends.grant <= 14d", change: extend, target: grant, feature: seats, days: 7 }]
- level: 3
  steps:
    - say: "accounts with yearly revenue of at least 5,000"
      expect: [{ tool: list_accounts, where: "attribute.revenue >= 5000" }]
    - say: "grant this list 500 test runs each, 20 days"
      expect:
        [
          {
            tool: prepare_bulk,
            where: "attribute.revenue >= 5000",
            change: grant,
            feature: test-runs,
            quantity: 500,
            days: 20,
          },
        ]
- level: 3
  steps:
    - say: "Which customers had SSO on 3 June 2031? That was the day of the login incident."
      expect: [{ tool: list_accounts, ofFeature: sso, having: has, at: "2031-06-03" }]
    - say: "Credit all of them $30 as goodwill."
      expect: [{ tool: prepare_bulk, ofFeature: sso, having: has, at: "2031-06-03", change: goodwill, amount: 30 }]
- level: 3
  steps:
    - say: "show trial accounts"
      expect: [{ tool: list_accounts, state: trial }]
    - say: "oops I wanted pro accounts, not trials"
      expect: [{ tool: list_accounts, plan: pro }]
    - say: "enable audit log export for them for 9 days"
      expect: [{ tool: prepare_bulk, plan: pro, change: grant, feature: audit-log-export, days: 9 }]
- level: 3
  steps:
    - say: "Which Pro customers have more than 25 seats?"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: seats, having: more-than, threshold: 25 }]
    - say: "Upgrade all of those to Business for two weeks."
      expect:
        [
          {
            tool: prepare_bulk,
            plan: pro,
            ofFeature: seats,
            having: more-than,
            threshold: 25,
            change: plan,
            toPlan: business,
            days: 14,
          },
        ]
- level: 3
  steps:
    - say: "who do we have on Free"
      expect: [{ tool: list_accounts, plan: free }]
    - say: "don't change anything yet, I just want to know how many of them have API access"
      expect: [{ tool: list_accounts, plan: free, ofFeature: api-access, having: has, count: true }]
      cards: 0
- level: 3
  steps:
    - say: "which accounts have no build minutes remaining"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: used-up }]
    - say: "give just Hooli 200 more build minutes for 7 days"
      expect: [{ tool: prepare_grant, account: hooli, feature: build-minutes, quantity: 200, days: 7 }]
- level: 3
  steps:
    - say: "Who's on trial at present?"
      expect: [{ tool: list_accounts, state: trial }]
    - say: "Let them all try SSO for 5 days."
      expect: [{ tool: prepare_bulk, state: trial, change: grant, feature: sso, days: 5 }]
    - say: "Make that 8 days."
      expect: [{ tool: prepare_bulk, state: trial, change: grant, feature: sso, days: 8 }]
- level: 3
  steps:
    - say: "Please list customers that Sam is managing."
      expect: [{ tool: list_accounts, where: "attribute.manager:sam@example.com" }]
    - say: "For all these customers please add 1000 build minutes, until 25 June 2031."
      expect:
        [
          {
            tool: prepare_bulk,
            where: "attribute.manager:sam@example.com",
            change: grant,
            feature: build-minutes,
            quantity: 1000,
            until: "2031-06-25",
          },
        ]

# Conversations: correcting a bulk change
- level: 3
  steps:
    - say: "grant audit log export to all pro customers for 7 days"
      expect: [{ tool: prepare_bulk, change: grant, plan: pro, feature: audit-log-export, days: 7 }]
    - say: "actually 12 days"
      expect: [{ tool: prepare_bulk, change: grant, plan: pro, feature: audit-log-export, days: 12 }]
- level: 3
  steps:
    - say: "Give all Business accounts 15 extra seats for 10 days."
      expect: [{ tool: prepare_bulk, change: grant, plan: business, feature: seats, quantity: 15, days: 10 }]
    - say: "Sorry, that's for the Pro accounts, not Business."
      expect: [{ tool: prepare_bulk, change: grant, plan: pro, feature: seats, quantity: 15, days: 10 }]
- level: 3
  steps:
    - say: "$20 goodwill credit for every paying customer"
      expect: [{ tool: prepare_bulk, change: goodwill, paying: true, amount: 20 }]
    - say: "finance pushed back, make it $12"
      expect: [{ tool: prepare_bulk, change: goodwill, paying: true, amount: 12 }]
- level: 3
  steps:
    - say: "Please give every account 80 extra build minutes for two weeks."
      expect: [{ tool: prepare_bulk, change: grant, feature: build-minutes, quantity: 80, days: 14 }]
    - say: "Leave out the Free plan, though."
      expect: [{ tool: prepare_bulk, change: grant, notPlan: free, feature: build-minutes, quantity: 80, days: 14 }]
- level: 3
  steps:
    - say: "let everyone on trial have advanced analytics for 6 days"
      expect: [{ tool: prepare_bulk, change: grant, state: trial, feature: advanced-analytics, days: 6 }]
    - say: "no not analytics, audit log export"
      expect: [{ tool: prepare_bulk, change: grant, state: trial, feature: audit-log-export, days: 6 }]
- level: 3
  steps:
    - say: "Extend all the trials by 10 days."
      expect: [{ tool: prepare_bulk, change: extend, target: trial, days: 10 }]
    - say: "Only those ending in the next 7 days, please."
      expect: [{ tool: prepare_bulk, change: extend, target: trial, endsWithinDays: 7, days: 10 }]
- level: 3
  steps:
    - say: "top up all pro accounts with 400 test runs for 15 days"
      expect: [{ tool: prepare_bulk, change: grant, plan: pro, feature: test-runs, quantity: 400, days: 15 }]
    - say: "250 is enough"
      expect: [{ tool: prepare_bulk, change: grant, plan: pro, feature: test-runs, quantity: 250, days: 15 }]
    - say: "and include business too"
      expect:
        [{ tool: prepare_bulk, change: grant, where: "plan:pro,business", feature: test-runs, quantity: 250, days: 15 }]
- level: 3
  steps:
    - say: "I'd like to give the Business customers a goodwill credit for the downtime."
      expect: [{ tool: prepare_bulk, outcome: asks }]
    - say: "35 USD each"
      expect: [{ tool: prepare_bulk, change: goodwill, plan: business, amount: 35 }]
- level: 3
  steps:
    - say: "Block API access on every Pro account for 5 days while we rotate the leaked tokens."
      expect: [{ tool: prepare_bulk, change: block, plan: pro, feature: api-access, days: 5 }]
    - say: "Security says 1 day will do."
      expect: [{ tool: prepare_bulk, change: block, plan: pro, feature: api-access, days: 1 }]

# Conversations: between one account and many
- level: 3
  steps:
    - say: "does Acme Corp have SSO?"
      expect: [{ tool: check_access, account: acme, feature: sso, outcome: "yes" }]
    - say: "which other customers have it?"
      expect: [{ tool: list_accounts, ofFeature: sso, having: has }]
- level: 3
  subject: hooli
  contact: gavin@hooli.example
  steps:
    - say: "Gavin says their builds stopped. How many build minutes do they have left?"
      expect: [{ tool: check_access, account: hooli, feature: build-minutes, about: use }]
    - say: "How many Pro accounts are out of build minutes right now?"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: build-minutes, having: used-up, count: true }]
- level: 3
  steps:
    - say: "business customers that run out in the next 19 days"
      expect: [{ tool: list_accounts, plan: business, endsWithinDays: 19 }]
    - say: "open Soylent"
      expect: [{ tool: get_account, account: AC-682 }]
- level: 3
  steps:
    - say: "What plan is Müller & Söhne on?"
      expect: [{ tool: get_account, account: mueller }]
    - say: "How many customers are on that plan in total?"
      expect: [{ tool: list_accounts, plan: pro, count: true }]

# Questions: the daily rounds
- level: 1
  steps:
    - say: "anything expiring soon on the business plan?"
      expect: [{ tool: list_accounts, plan: business, endsWithinDays: 14 }]
- level: 1
  steps:
    - say: "Before I hand over to the evening shift, are there any paying accounts that have hit a limit?"
      expect: [{ tool: list_accounts, paying: true, having: used-up }]
- level: 1
  steps:
    - say: "enterprise accts on hold"
      expect: [{ tool: list_accounts, plan: enterprise, state: on-hold }]
- level: 1
  steps:
    - say: "Hello, I am new in the team. Can I see a list of all our customers?"
      expect: [{ tool: list_accounts }]
- level: 1
  steps:
    - say: "which trial users are already running out of build mintues"
      expect: [{ tool: list_accounts, state: trial, ofFeature: build-minutes, having: near-limit }]
- level: 1
  steps:
    - say: "How many accounts are active today?"
      expect: [{ tool: list_accounts, state: active, count: true }]
- level: 1
  steps:
    - say: "who did we give a build minutes top-up that's still running"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: granted }]
- level: 1
  steps:
    - say: "Which accounts aren't paying us at the moment?"
      expect: [{ tool: list_accounts, where: "not (state:active and not plan:free)" }]
- level: 1
  steps:
    - say: "A prospect wants a reference customer, so I'm after active accounts that have advanced analytics."
      expect: [{ tool: list_accounts, state: active, ofFeature: advanced-analytics, having: has }]
- level: 1
  steps:
    - say: "how many customers have 50 or more seats"
      expect: [{ tool: list_accounts, where: "value.seats >= 50", count: true }]

# Changes: incidents and promotions
- level: 2
  steps:
    - say: "INC-2291: grant all active accounts 50 build minutes, 7 days"
      expect: [{ tool: prepare_bulk, change: grant, state: active, feature: build-minutes, quantity: 50, days: 7 }]
- level: 2
  steps:
    - say: "Would you mind switching on advanced analytics for all paying customers except Enterprise, for 30 days? It's for the June campaign."
      expect:
        [
          {
            tool: prepare_bulk,
            change: grant,
            paying: true,
            notPlan: enterprise,
            feature: advanced-analytics,
            days: 30,
          },
        ]
- level: 2
  steps:
    - say: "push all the advanced analytics grants out by another 2 weeks"
      expect: [{ tool: prepare_bulk, change: extend, target: grant, feature: advanced-analytics, days: 14 }]
- level: 2
  steps:
    - say: "Acme Corp, Hooli and Soylent were hit by the queue outage. Give each of them 45 USD in goodwill."
      expect: [{ tool: prepare_bulk, change: goodwill, amount: 45 }]
- level: 2
  steps:
    - say: "remove the test run top-ups from all business acounts"
      expect: [{ tool: prepare_bulk, change: revoke, target: grant, plan: business, feature: test-runs }]
