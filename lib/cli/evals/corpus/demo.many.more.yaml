# Written and labelled by a model.

# Questions: plans and states
- level: 2
  steps:
    - say: "enterprise logos, all of them"
      expect: [{ tool: list_accounts, plan: enterprise }]
- level: 2
  steps:
    - say: "Putting together the webinar invite. Whom do we have on Pro these days?"
      expect: [{ tool: list_accounts, plan: pro }]
- level: 2
  steps:
    - say: "kindly provide the tenants which are using Free plan"
      expect: [{ tool: list_accounts, plan: free }]
- level: 2
  steps:
    - say: "every org other than the Enterprise ones"
      expect: [{ tool: list_accounts, notPlan: enterprise }]
- level: 2
  steps:
    - say: "is there a way to see workspaces on anything but buisness"
      expect: [{ tool: list_accounts, notPlan: business }]
- level: 2
  steps:
    - say: "lapsed orgs"
      expect: [{ tool: list_accounts, state: ended }]
- level: 2
  steps:
    - say: "Who's churned on us? I mean the ones that actually cancelled."
      expect: [{ tool: list_accounts, state: canceled }]
- level: 2
  steps:
    - say: "collections wants names of whoever has been put on hold"
      expect: [{ tool: list_accounts, state: on-hold }]
- level: 2
  steps:
    - say: "Do we have tenants in the middle of a trial right now"
      expect: [{ tool: list_accounts, state: trial }]
- level: 2
  steps:
    - say: "I'd like to review everybody we're carrying on a courtesy term."
      expect: [{ tool: list_accounts, state: courtesy }]
- level: 2
  steps:
    - say: "active workspaces only thx"
      expect: [{ tool: list_accounts, state: active }]
- level: 2
  steps:
    - say: "Any records with no subscription at all, state none? The import may have skipped some."
      expect: [{ tool: list_accounts, state: none }]
- level: 2
  steps:
    - say: "full customer list minus the cancelled"
      expect: [{ tool: list_accounts, notState: canceled }]
- level: 2
  steps:
    - say: "Where can I see all orgs whose status isn't active"
      expect: [{ tool: list_accounts, notState: active }]
- level: 2
  steps:
    - say: "enterprise tenants whose term has expired, renewals team is asking"
      expect: [{ tool: list_accounts, plan: enterprise, state: ended }]

- level: 2
  steps:
    - say: "biz plan + cancelled"
      expect: [{ tool: list_accounts, plan: business, state: canceled }]
- level: 2
  steps:
    - say: "Have any of our Enterprise customers been placed on hold?"
      expect: [{ tool: list_accounts, plan: enterprise, state: on-hold }]
- level: 2
  steps:
    - say: "bring up active orgs that arent on free"
      expect: [{ tool: list_accounts, state: active, notPlan: free }]
- level: 2
  steps:
    - say: "For the newsletter I want the Pro workspaces, excluding any that are on hold."
      expect: [{ tool: list_accounts, plan: pro, notState: on-hold }]
- level: 2
  steps:
    - say: "folks currently trialling the Business tier"
      expect: [{ tool: list_accounts, plan: business, state: trial }]
- level: 2
  steps:
    - say: "courtesy terms on Pro, who's got one"
      expect: [{ tool: list_accounts, plan: pro, state: courtesy }]
- level: 2
  steps:
    - say: "neither on Free nor in trial - which orgs is that"
      expect: [{ tool: list_accounts, notPlan: free, notState: trial }]
- level: 2
  steps:
    - say: "what's coming up for expiry in the next 3 weeks"
      expect: [{ tool: list_accounts, endsWithinDays: 21 }]
- level: 2
  steps:
    - say: "Heading off on leave and don't want surprises. Is anybody about to expire?"
      expect: [{ tool: list_accounts, endsWithinDays: 14 }]
- level: 2
  steps:
    - say: "enterprise contracts running out inside 90 days"
      expect: [{ tool: list_accounts, plan: enterprise, endsWithinDays: 90 }]
- level: 2
  steps:
    - say: "Whose trial is up within 3 days?"
      expect: [{ tool: list_accounts, state: trial, endsWithinDays: 3 }]
- level: 2
  steps:
    - say: "pro tenants expring soon"
      expect: [{ tool: list_accounts, plan: pro, endsWithinDays: 14 }]
- level: 2
  steps:
    - say: "Are there courtesy accounts that will finish during next 10 days? I must write them"
      expect: [{ tool: list_accounts, state: courtesy, endsWithinDays: 10 }]
- level: 2
  steps:
    - say: "ending within 30 days, skip anyone on trial"
      expect: [{ tool: list_accounts, endsWithinDays: 30, notState: trial }]
- level: 2
  steps:
    - say: "Active Business orgs with 60 days or fewer left on the clock, please."
      expect: [{ tool: list_accounts, plan: business, state: active, endsWithinDays: 60 }]

# Questions: features
- level: 2
  steps:
    - say: "sso enabled tenants"
      expect: [{ tool: list_accounts, ofFeature: sso, having: has }]
- level: 2
  steps:
    - say: "Product is after interviewees. Find me customers with advanced analytics."
      expect: [{ tool: list_accounts, ofFeature: advanced-analytics, having: has }]
- level: 2
  steps:
    - say: "across the whole base who is able to export audit logs"
      expect: [{ tool: list_accounts, ofFeature: audit-log-export, having: has }]
- level: 2
  steps:
    - say: "Does anyone on Free have API access? They really shouldn't."
      expect: [{ tool: list_accounts, plan: free, ofFeature: api-access, having: has }]
- level: 2
  steps:
    - say: "orgs that have SAML even though they're not Enterprise"
      expect: [{ tool: list_accounts, notPlan: enterprise, ofFeature: sso, having: has }]
- level: 2
  steps:
    - say: "workspaces w/o api access"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: lacks }]
- level: 2
  steps:
    - say: "Upsell idea: Business customers who are missing advanced analytics. Can I get the names?"
      expect: [{ tool: list_accounts, plan: business, ofFeature: advanced-analytics, having: lacks }]
- level: 2
  steps:
    - say: "which active clients is not having single sign-on"
      expect: [{ tool: list_accounts, state: active, ofFeature: sso, having: lacks }]
- level: 2
  steps:
    - say: "tell me who doesnt get audit log export"
      expect: [{ tool: list_accounts, ofFeature: audit-log-export, having: lacks }]
- level: 2
  steps:
    - say: "Who's getting freebies from us?"
      expect: [{ tool: list_accounts, having: gifted }]
- level: 2
  steps:
    - say: "comped sso, list of orgs"
      expect: [{ tool: list_accounts, ofFeature: sso, having: gifted }]
- level: 2
  steps:
    - say: "The CFO would like to know which customers enjoy advanced analytics without paying for it."
      expect: [{ tool: list_accounts, ofFeature: advanced-analytics, having: gifted }]
- level: 2
  steps:
    - say: "are we giving seats away for free to any Pro tenants"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: seats, having: gifted }]
- level: 2
  steps:
    - say: "business logos that get something at no charge"
      expect: [{ tool: list_accounts, plan: business, having: gifted }]
- level: 2
  steps:
    - say: "open grants, all accounts"
      expect: [{ tool: list_accounts, having: granted }]

- level: 2
  steps:
    - say: "Quarterly audit time. I need each workspace with a running grant of API access."
      expect: [{ tool: list_accounts, ofFeature: api-access, having: granted }]
- level: 2
  steps:
    - say: "whos sitting on a build minutes grant atm"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: granted }]
- level: 2
  steps:
    - say: "Among Free orgs, which hold a grant of some kind?"
      expect: [{ tool: list_accounts, plan: free, having: granted }]
- level: 2
  steps:
    - say: "tenants with any feature blocked"
      expect: [{ tool: list_accounts, having: blocked }]
- level: 2
  steps:
    - say: "After last night's abuse sweep, who is left with API access blocked?"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: blocked }]
- level: 2
  steps:
    - say: "is audit log export blocked for any enterprise customer"
      expect: [{ tool: list_accounts, plan: enterprise, ofFeature: audit-log-export, having: blocked }]
- level: 2
  steps:
    - say: "getting close to their build minute cap - who"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: near-limit }]
- level: 2
  steps:
    - say: "I want to get ahead of the tickets: customers nearing any of their limits."
      expect: [{ tool: list_accounts, having: near-limit }]
- level: 2
  steps:
    - say: "Business workspaces that have almost run out of test runs?"
      expect: [{ tool: list_accounts, plan: business, ofFeature: test-runs, having: near-limit }]
- level: 2
  steps:
    - say: "orgs at 80% or more of their seats"
      expect: [{ tool: list_accounts, ofFeature: seats, having: near-limit }]
- level: 2
  steps:
    - say: "trial tenants running low on builds"
      expect: [{ tool: list_accounts, state: trial, ofFeature: build-minutes, having: near-limit }]
- level: 2
  steps:
    - say: "maxed out on test runs, who is"
      expect: [{ tool: list_accounts, ofFeature: test-runs, having: used-up }]
- level: 2
  steps:
    - say: "Has anybody blown through a quota, any quota?"
      expect: [{ tool: list_accounts, having: used-up }]
- level: 2
  steps:
    - say: "Lots of failed pipelines this morning. Check which Free workspaces have exhausted their build minutes."
      expect: [{ tool: list_accounts, plan: free, ofFeature: build-minutes, having: used-up }]
- level: 2
  steps:
    - say: "pro orgs that hit the seat limit"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: seats, having: used-up }]

# Questions: amounts, use and versions
- level: 2
  steps:
    - say: "customers entitled to more than 75 seats"
      expect: [{ tool: list_accounts, ofFeature: seats, having: more-than, threshold: 75 }]
- level: 2
  steps:
    - say: "Whose build minute allowance is above 5,000?"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: more-than, threshold: 5000 }]
- level: 2
  steps:
    - say: "Looking for Pro tenants with over 25 licenses."
      expect: [{ tool: list_accounts, plan: pro, ofFeature: seats, having: more-than, threshold: 25 }]
- level: 2
  steps:
    - say: "test run quota higher than 2000, which orgs"
      expect: [{ tool: list_accounts, ofFeature: test-runs, having: more-than, threshold: 2000 }]
- level: 2
  steps:
    - say: "small ones pls, accounts with fewer than 10 seats"
      expect: [{ tool: list_accounts, ofFeature: seats, having: less-than, threshold: 10 }]
- level: 2
  steps:
    - say: "Would you find the active customers who are allowed under 1000 build minutes?"
      expect: [{ tool: list_accounts, state: active, ofFeature: build-minutes, having: less-than, threshold: 1000 }]
- level: 2
  steps:
    - say: "workspaces where the test runs limit is below 500"
      expect: [{ tool: list_accounts, ofFeature: test-runs, having: less-than, threshold: 500 }]
- level: 2
  steps:
    - say: "who burned more than 5000 build minutes so far"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: uses-more-than, threshold: 5000 }]
- level: 2
  steps:
    - say: "Infra is hunting for heavy users. Tenants that have consumed over 3000 test runs?"
      expect: [{ tool: list_accounts, ofFeature: test-runs, having: uses-more-than, threshold: 3000 }]
- level: 2
  steps:
    - say: "pro customers with build minutes usage above 800"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: build-minutes, having: uses-more-than, threshold: 800 }]
- level: 2
  steps:
    - say: "Name the orgs actually using more than 4 seats."
      expect: [{ tool: list_accounts, ofFeature: seats, having: uses-more-than, threshold: 4 }]
- level: 2
  steps:
    - say: "Churn risk check: Business accounts that have used less than 200 build minutes."
      expect:
        [{ tool: list_accounts, plan: business, ofFeature: build-minutes, having: uses-less-than, threshold: 200 }]
- level: 2
  steps:
    - say: "barely testing, like under 50 test runs used. who fits"
      expect: [{ tool: list_accounts, ofFeature: test-runs, having: uses-less-than, threshold: 50 }]
- level: 2
  steps:
    - say: "please the trial clients who did consume fewer than 20 build minutes"
      expect: [{ tool: list_accounts, state: trial, ofFeature: build-minutes, having: uses-less-than, threshold: 20 }]
- level: 2
  steps:
    - say: "sum of seats over all customers"
      expect: [{ tool: list_accounts, ofFeature: seats, having: total }]

- level: 2
  steps:
    - say: "Add up the build minute allowances of the Business accounts for me."
      expect: [{ tool: list_accounts, plan: business, ofFeature: build-minutes, having: total }]
- level: 2
  steps:
    - say: "Altogether, how many licenses do our active tenants hold?"
      expect: [{ tool: list_accounts, state: active, ofFeature: seats, having: total }]
- level: 2
  steps:
    - say: "grand total test runs we allow on pro orgs combined"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: test-runs, having: total }]
- level: 2
  steps:
    - say: "grandfathered tenants"
      expect: [{ tool: list_accounts, having: earlier-version }]
- level: 2
  steps:
    - say: "Pricing wants to sunset the old packaging. Who's still on legacy Pro?"
      expect: [{ tool: list_accounts, plan: pro, having: earlier-version }]
- level: 2
  steps:
    - say: "active customers that never moved off the previous version of their plan"
      expect: [{ tool: list_accounts, state: active, having: earlier-version }]
- level: 2
  steps:
    - say: "Of the orgs on an old plan version, do any expire within 45 days?"
      expect: [{ tool: list_accounts, having: earlier-version, endsWithinDays: 45 }]
- level: 2
  steps:
    - say: "seat grants ending in the next 2 weeks, which accounts"
      expect: [{ tool: list_accounts, ofFeature: seats, having: granted, endsWithinDays: 14 }]
- level: 2
  steps:
    - say: "non-enterprise orgs that are out of build minutes"
      expect: [{ tool: list_accounts, notPlan: enterprise, ofFeature: build-minutes, having: used-up }]
- level: 2
  steps:
    - say: "Security asked whether any on-hold tenants still have API tokens."
      expect: [{ tool: list_accounts, state: on-hold, ofFeature: api-access, having: has }]

# Questions: counts, breakdowns and past days
- level: 2
  steps:
    - say: "how many logos on enterprise"
      expect: [{ tool: list_accounts, plan: enterprise, count: true }]
- level: 2
  steps:
    - say: "Just a number for the standup: trials currently running."
      expect: [{ tool: list_accounts, state: trial, count: true }]
- level: 2
  steps:
    - say: "count of cancelled orgs"
      expect: [{ tool: list_accounts, state: canceled, count: true }]
- level: 2
  steps:
    - say: "What's our total number of accounts?"
      expect: [{ tool: list_accounts, count: true }]
- level: 2
  steps:
    - say: "how much customers are having SSO"
      expect: [{ tool: list_accounts, ofFeature: sso, having: has, count: true }]

- level: 2
  steps:
    - say: "number of workspaces expiring within 30 days?"
      expect: [{ tool: list_accounts, endsWithinDays: 30, count: true }]
- level: 2
  steps:
    - say: "Do you know how many tenants are still grandfathered?"
      expect: [{ tool: list_accounts, having: earlier-version, count: true }]
- level: 2
  steps:
    - say: "quick tally of pro orgs that maxed out builds"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: build-minutes, having: used-up, count: true }]
- level: 2
  steps:
    - say: "Leaving Free aside, how many active customers are there?"
      expect: [{ tool: list_accounts, notPlan: free, state: active, count: true }]
- level: 2
  steps:
    - say: "how many orgs get comped api access"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: gifted, count: true }]
- level: 2
  steps:
    - say: "Count the tenants that have used over 1000 test runs."
      expect: [{ tool: list_accounts, ofFeature: test-runs, having: uses-more-than, threshold: 1000, count: true }]
- level: 2
  steps:
    - say: "we have how many accounts in state none"
      expect: [{ tool: list_accounts, state: none, count: true }]
- level: 2
  steps:
    - say: "customer split by plan"
      expect: [{ tool: list_accounts, groupBy: plan }]
- level: 2
  steps:
    - say: "The board deck needs a breakdown of our accounts by status."
      expect: [{ tool: list_accounts, groupBy: state }]
- level: 2
  steps:
    - say: "lapsed tenants per tier"
      expect: [{ tool: list_accounts, state: ended, groupBy: plan }]
- level: 2
  steps:
    - say: "Group the Pro orgs by state, would you?"
      expect: [{ tool: list_accounts, plan: pro, groupBy: state }]
- level: 2
  steps:
    - say: "plan by plan view of who has advanced analytics"
      expect: [{ tool: list_accounts, ofFeature: advanced-analytics, having: has, groupBy: plan }]
- level: 2
  steps:
    - say: "upcoming expiries within 60 days, bucketed by plan"
      expect: [{ tool: list_accounts, endsWithinDays: 60, groupBy: plan }]
- level: 2
  steps:
    - say: "everything not on free, grouped by subscription state"
      expect: [{ tool: list_accounts, notPlan: free, groupBy: state }]
- level: 2
  steps:
    - say: "orgs near a limit broken out by plan"
      expect: [{ tool: list_accounts, having: near-limit, groupBy: plan }]

- level: 2
  steps:
    - say: "Back on 15 January, who was on Business?"
      expect: [{ tool: list_accounts, plan: business, at: "2031-01-15" }]
- level: 2
  steps:
    - say: "tenants that were on trial on 2 May"
      expect: [{ tool: list_accounts, state: trial, at: "2031-05-02" }]
- level: 2
  steps:
    - say: "The incident was on 20 April. Which orgs had SSO that day?"
      expect: [{ tool: list_accounts, ofFeature: sso, having: has, at: "2031-04-20" }]
- level: 2
  steps:
    - say: "As of 31 December 2030, how many Enterprise customers did we have?"
      expect: [{ tool: list_accounts, plan: enterprise, count: true, at: "2030-12-31" }]
- level: 2
  steps:
    - say: "snapshot by plan for March 31"
      expect: [{ tool: list_accounts, groupBy: plan, at: "2031-03-31" }]
- level: 2
  steps:
    - say: "was anybody on hold on 2031-06-01"
      expect: [{ tool: list_accounts, state: on-hold, at: "2031-06-01" }]
- level: 2
  steps:
    - say: "Auditors ask for the Pro accounts that were active on 28 February."
      expect: [{ tool: list_accounts, plan: pro, state: active, at: "2031-02-28" }]
- level: 2
  steps:
    - say: "who held a seats grant on June 5th"
      expect: [{ tool: list_accounts, ofFeature: seats, having: granted, at: "2031-06-05" }]
- level: 2
  steps:
    - say: "wich workspaces dont have any plan or subscription whatsoever, not even free"
      expect: [{ tool: list_accounts, state: none }]
- level: 2
  steps:
    - say: "Ignoring courtesy accounts, who is on Business?"
      expect: [{ tool: list_accounts, plan: business, notState: courtesy }]
- level: 2
  steps:
    - say: "enterprise orgs that have not lapsed"
      expect: [{ tool: list_accounts, plan: enterprise, notState: ended }]
- level: 2
  steps:
    - say: "Sorry to bother, is there a report of Pro tenants lacking SSO whose term ends within 90 days?"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: sso, having: lacks, endsWithinDays: 90 }]

# Questions about one account
- level: 2
  steps:
    - say: "Initech says all their users are locked out of SAML. Do they even have it?"
      expect: [{ tool: check_access, account: initech, feature: sso }]
- level: 2
  steps:
    - say: "api access for globex, yes or no"
      expect: [{ tool: check_access, account: globex, feature: api-access }]
- level: 2
  steps:
    - say: "Everyone at Hooli is asking about audit log export, can they use it?"
      expect: [{ tool: check_access, account: hooli, feature: audit-log-export }]
- level: 2
  steps:
    - say: "is the Soylent tenant entitled to advanced analytics"
      expect: [{ tool: check_access, account: AC-682, feature: advanced-analytics }]
- level: 2
  as: blair
  steps:
    - say: "Unlike our other Enterprise customers, Umbrella can't get SSO to work. Have they got access to it?"
      expect: [{ tool: check_access, account: umbrella, feature: sso }]
- level: 2
  steps:
    - say: "wayne is one of the trial orgs, do they have api access"
      expect: [{ tool: check_access, account: wayne, feature: api-access }]
- level: 2
  steps:
    - say: "Could Stark Industries export audit logs if they tried today?"
      expect: [{ tool: check_access, account: stark, feature: audit-log-export }]
- level: 2
  as: blair
  steps:
    - say: "dont need the whole list, only whether cyberdyne has advanced analytics"
      expect: [{ tool: check_access, account: cyberdyne, feature: advanced-analytics }]

# Bulk changes: grants
- level: 2
  steps:
    - say: "Launch promo: advanced analytics for every Pro org, 14 days."
      expect: [{ tool: prepare_bulk, plan: pro, change: grant, feature: advanced-analytics, days: 14 }]
- level: 2
  steps:
    - say: "comp sso to all tenants on trial for a week"
      expect: [{ tool: prepare_bulk, state: trial, change: grant, feature: sso, days: 7 }]
- level: 2
  steps:
    - say: "Let's open up API access to the Free workspaces until 30 June."
      expect: [{ tool: prepare_bulk, plan: free, change: grant, feature: api-access, until: "2031-06-30" }]
- level: 2
  steps:
    - say: "top up whoever maxed out build minutes with 500 more, good for 10 days"
      expect:
        [
          {
            tool: prepare_bulk,
            ofFeature: build-minutes,
            having: used-up,
            change: grant,
            feature: build-minutes,
            quantity: 500,
            days: 10,
          },
        ]
- level: 2
  steps:
    - say: "Would you be so kind as to grant all customers audit log export for 30 days?"
      expect: [{ tool: prepare_bulk, change: grant, feature: audit-log-export, days: 30 }]
- level: 2
  steps:
    - say: "+5 seats for each active business org, 60 days"
      expect:
        [{ tool: prepare_bulk, plan: business, state: active, change: grant, feature: seats, quantity: 5, days: 60 }]
- level: 2
  steps:
    - say: "Anyone close to their test run cap should get 1000 extra test runs for 7 days. Please set it up."
      expect:
        [
          {
            tool: prepare_bulk,
            ofFeature: test-runs,
            having: near-limit,
            change: grant,
            feature: test-runs,
            quantity: 1000,
            days: 7,
          },
        ]
- level: 2
  steps:
    - say: "hooli, globex and initech each get SSO for 21 days"
      expect: [{ tool: prepare_bulk, change: grant, feature: sso, days: 21 }]
- level: 2
  steps:
    - say: "To the Business clients who not have advanced analytics, please give it during 15 days"
      expect:
        [
          {
            tool: prepare_bulk,
            plan: business,
            ofFeature: advanced-analytics,
            having: lacks,
            change: grant,
            feature: advanced-analytics,
            days: 15,
          },
        ]
- level: 2
  steps:
    - say: "grandfathered pro tenants: grant 500 build minutes until July 31"
      expect:
        [
          {
            tool: prepare_bulk,
            plan: pro,
            having: earlier-version,
            change: grant,
            feature: build-minutes,
            quantity: 500,
            until: "2031-07-31",
          },
        ]
- level: 2
  steps:
    - say: "unlock advanced analytics for 2 weeks for everybody except Free"
      expect: [{ tool: prepare_bulk, notPlan: free, change: grant, feature: advanced-analytics, days: 14 }]
- level: 2
  steps:
    - say: "Retention play from Priya. Orgs expiring within 30 days get audit log export for 45 days, go ahead."
      expect: [{ tool: prepare_bulk, endsWithinDays: 30, change: grant, feature: audit-log-export, days: 45 }]
- level: 2
  steps:
    - say: "throw 10 extra licenses at both Wayne and Soylent for 20 days"
      expect: [{ tool: prepare_bulk, change: grant, feature: seats, quantity: 10, days: 20 }]
- level: 2
  steps:
    - say: "pls enable SAML 10 days on pro workspaces that arent on hold"
      expect: [{ tool: prepare_bulk, plan: pro, notState: on-hold, change: grant, feature: sso, days: 10 }]
- level: 2
  steps:
    - say: "Customers who have SSO need audit log export too for the review. Grant it to them through 15 August."
      expect:
        [
          {
            tool: prepare_bulk,
            ofFeature: sso,
            having: has,
            change: grant,
            feature: audit-log-export,
            until: "2031-08-15",
          },
        ]

- level: 2
  steps:
    - say: "win-back: 5 days of api access for all lapsed orgs"
      expect: [{ tool: prepare_bulk, state: ended, change: grant, feature: api-access, days: 5 }]
- level: 2
  steps:
    - say: "hand every courtesy account 200 build minutes valid 14 days"
      expect: [{ tool: prepare_bulk, state: courtesy, change: grant, feature: build-minutes, quantity: 200, days: 14 }]

# Bulk changes: extensions and revocations
- level: 2
  steps:
    - say: "Onboarding was down, so everyone on trial gets their trial extended by 4 days."
      expect: [{ tool: prepare_bulk, state: trial, change: extend, target: trial, days: 4 }]
- level: 2
  steps:
    - say: "push all running sso grants out another week"
      expect: [{ tool: prepare_bulk, change: extend, target: grant, feature: sso, days: 7 }]
- level: 2
  steps:
    - say: "prolong please the courtesy terms by 30 days for all"
      expect: [{ tool: prepare_bulk, change: extend, target: courtesy, days: 30 }]
- level: 2
  steps:
    - say: "Wayne and Initech both need 10 more days on their trials."
      expect: [{ tool: prepare_bulk, change: extend, target: trial, days: 10 }]
- level: 2
  steps:
    - say: "tack 14 days onto the seat grants of Pro tenants"
      expect: [{ tool: prepare_bulk, plan: pro, change: extend, target: grant, feature: seats, days: 14 }]
- level: 2
  steps:
    - say: "For orgs on trial that expire within 3 days, lengthen the trial by 5 days."
      expect: [{ tool: prepare_bulk, state: trial, endsWithinDays: 3, change: extend, target: trial, days: 5 }]
- level: 2
  steps:
    - say: "business orgs on courtesy, extned that by 2 weeks"
      expect: [{ tool: prepare_bulk, plan: business, state: courtesy, change: extend, target: courtesy, days: 14 }]
- level: 2
  steps:
    - say: "Keep every advanced analytics grant going for 20 days longer; the beta slipped."
      expect: [{ tool: prepare_bulk, change: extend, target: grant, feature: advanced-analytics, days: 20 }]
- level: 2
  steps:
    - say: "globex + stark courtesy periods, add 15 days to each"
      expect: [{ tool: prepare_bulk, change: extend, target: courtesy, days: 15 }]
- level: 2
  steps:
    - say: "The beta's over. Take back all grants of advanced analytics."
      expect: [{ tool: prepare_bulk, change: revoke, target: grant, feature: advanced-analytics }]
- level: 2
  steps:
    - say: "yank the api access grants from free tier orgs"
      expect: [{ tool: prepare_bulk, plan: free, change: revoke, target: grant, feature: api-access }]
- level: 2
  steps:
    - say: "Finance has ruled: terminate every courtesy term now."
      expect: [{ tool: prepare_bulk, change: revoke, target: courtesy }]
- level: 2
  steps:
    - say: "kill the trials for wayne and acme labs"
      expect: [{ tool: prepare_bulk, change: revoke, target: trial }]

- level: 2
  steps:
    - say: "On-hold accounts should lose their seat grants, please revoke them."
      expect: [{ tool: prepare_bulk, state: on-hold, change: revoke, target: grant, feature: seats }]
- level: 2
  steps:
    - say: "stop the trial of every org thats trialing Enterprise, it was never meant to be self serve"
      expect: [{ tool: prepare_bulk, plan: enterprise, state: trial, change: revoke, target: trial }]
- level: 2
  steps:
    - say: "Withdraw the SSO grants at Hooli, Initech and Globex."
      expect: [{ tool: prepare_bulk, change: revoke, target: grant, feature: sso }]
- level: 2
  steps:
    - say: "cancelled tenants - revoke their build minute grants"
      expect: [{ tool: prepare_bulk, state: canceled, change: revoke, target: grant, feature: build-minutes }]
- level: 2
  steps:
    - say: "I'm told to end the courtesy term for all Pro customers. Can you prep that?"
      expect: [{ tool: prepare_bulk, plan: pro, change: revoke, target: courtesy }]

# Bulk changes: blocks and credits
- level: 2
  steps:
    - say: "Crypto miners again. Block build minutes on all Free workspaces for 3 days."
      expect: [{ tool: prepare_bulk, plan: free, change: block, feature: build-minutes, days: 3 }]
- level: 2
  steps:
    - say: "cut off api access for anyone on hold"
      expect: [{ tool: prepare_bulk, state: on-hold, change: block, feature: api-access }]
- level: 2
  steps:
    - say: "Audit log export has a data leak, disable it for every customer right away."
      expect: [{ tool: prepare_bulk, change: block, feature: audit-log-export }]
- level: 2
  as: blair
  steps:
    - say: "stark and tyrell: block SAML"
      expect: [{ tool: prepare_bulk, change: block, feature: sso }]
- level: 2
  steps:
    - say: "switch advanced analytics off for 2 days everywhere but Enterprise"
      expect: [{ tool: prepare_bulk, notPlan: enterprise, change: block, feature: advanced-analytics, days: 2 }]
- level: 2
  steps:
    - say: "We need a one-week block on API tokens for tenants in trial."
      expect: [{ tool: prepare_bulk, state: trial, change: block, feature: api-access, days: 7 }]
- level: 2
  steps:
    - say: "any org thats not active, block test runs"
      expect: [{ tool: prepare_bulk, notState: active, change: block, feature: test-runs }]
- level: 2
  steps:
    - say: "Free accounts which have used up their build minutes must be blocked from API access for 5 days."
      expect:
        [
          {
            tool: prepare_bulk,
            plan: free,
            ofFeature: build-minutes,
            having: used-up,
            change: block,
            feature: api-access,
            days: 5,
          },
        ]
- level: 2
  steps:
    - say: "put an api block on all accounts in state none"
      expect: [{ tool: prepare_bulk, state: none, change: block, feature: api-access }]
- level: 2
  steps:
    - say: "Apologies are due for yesterday's outage. Credit each Enterprise customer $200."
      expect: [{ tool: prepare_bulk, plan: enterprise, change: goodwill }]

- level: 2
  steps:
    - say: "25 bucks goodwill to all active pro orgs"
      expect: [{ tool: prepare_bulk, plan: pro, state: active, change: goodwill }]
- level: 2
  as: blair
  steps:
    - say: "Issue a $40 credit to Hooli, Soylent and Cyberdyne for the double billing."
      expect: [{ tool: prepare_bulk, change: goodwill }]
- level: 2
  steps:
    - say: "login was broken so every tenant with SSO gets 75 dollars credit"
      expect: [{ tool: prepare_bulk, ofFeature: sso, having: has, change: goodwill }]
- level: 2
  steps:
    - say: "As a gesture, compensate all customers not on Free with 15 USD each."
      expect: [{ tool: prepare_bulk, notPlan: free, change: goodwill }]
- level: 2
  steps:
    - say: "orgs that have api access blocked, $30 goodwill apiece, our mistake"
      expect: [{ tool: prepare_bulk, ofFeature: api-access, having: blocked, change: goodwill }]
- level: 2
  steps:
    - say: "Management approved a $10 credit for the entire customer base. Please queue it."
      expect: [{ tool: prepare_bulk, change: goodwill }]
- level: 2
  steps:
    - say: "sweeten the renewal, credit $50 to business tenants ending soon"
      expect: [{ tool: prepare_bulk, plan: business, endsWithinDays: 14, change: goodwill }]
- level: 2
  steps:
    - say: "Everybody on a legacy plan version is to receive a 20 dollar goodwill credit."
      expect: [{ tool: prepare_bulk, having: earlier-version, change: goodwill }]

# Bulk changes: plans and the rest
- level: 2
  steps:
    - say: "drop all lapsed tenants down to Free"
      expect: [{ tool: prepare_bulk, state: ended, change: plan, toPlan: free }]
- level: 2
  steps:
    - say: "Migrate the Pro customers to Business."
      expect: [{ tool: prepare_bulk, plan: pro, change: plan, toPlan: business }]
- level: 2
  steps:
    - say: "start a 14 day Pro trial for every free workspace"
      expect: [{ tool: prepare_bulk, plan: free, change: plan, toPlan: pro, days: 14 }]
- level: 2
  steps:
    - say: "Sales closed both, so upgrade Initech and Acme Labs to Pro."
      expect: [{ tool: prepare_bulk, change: plan, toPlan: pro }]
- level: 2
  steps:
    - say: "let active pro orgs try Business for 30 days"
      expect: [{ tool: prepare_bulk, plan: pro, state: active, change: plan, toPlan: business, days: 30 }]
- level: 2
  steps:
    - say: "Cancelled Business accounts are to be downgraded to the Free plan, thanks."
      expect: [{ tool: prepare_bulk, plan: business, state: canceled, change: plan, toPlan: free }]
- level: 2
  steps:
    - say: "bump grandfathered orgs up to business"
      expect: [{ tool: prepare_bulk, having: earlier-version, change: plan, toPlan: business }]

- level: 2
  steps:
    - say: "Pro tenants near their seat limit: put them on a Business trial for 10 days."
      expect:
        [
          {
            tool: prepare_bulk,
            plan: pro,
            ofFeature: seats,
            having: near-limit,
            change: plan,
            toPlan: business,
            days: 10,
          },
        ]
- level: 2
  steps:
    - say: "hooli n soylent onto enterprise, 21 day trial"
      expect: [{ tool: prepare_bulk, change: plan, toPlan: enterprise, days: 21 }]
- level: 2
  steps:
    - say: "Whoever is getting SSO for free, move them to Business."
      expect: [{ tool: prepare_bulk, ofFeature: sso, having: gifted, change: plan, toPlan: business }]
- level: 2
  steps:
    - say: "all orgs holding a seats grant should also get 300 test runs for 12 days"
      expect:
        [
          {
            tool: prepare_bulk,
            ofFeature: seats,
            having: granted,
            change: grant,
            feature: test-runs,
            quantity: 300,
            days: 12,
          },
        ]
- level: 2
  steps:
    - say: "Turn on API access for three days for each customer that lacks it."
      expect:
        [{ tool: prepare_bulk, ofFeature: api-access, having: lacks, change: grant, feature: api-access, days: 3 }]
- level: 2
  steps:
    - say: "accounts with comped advanced analytics, block audit log export on them for 4 days"
      expect:
        [
          {
            tool: prepare_bulk,
            ofFeature: advanced-analytics,
            having: gifted,
            change: block,
            feature: audit-log-export,
            days: 4,
          },
        ]
- level: 2
  steps:
    - say: "Hackathon season! 2,000 additional build minutes to Business workspaces, valid till 1 July."
      expect:
        [
          {
            tool: prepare_bulk,
            plan: business,
            change: grant,
            feature: build-minutes,
            quantity: 2000,
            until: "2031-07-01",
          },
        ]
- level: 2
  steps:
    - say: "apart from the ones on trial, every Pro account gets a $12 credit"
      expect: [{ tool: prepare_bulk, plan: pro, notState: trial, change: goodwill }]

# Changes for one account
- level: 2
  steps:
    - say: "All of Hooli's teams want to test SSO, so give them 7 days of it."
      expect: [{ tool: prepare_grant, account: hooli, feature: sso, days: 7 }]
- level: 2
  steps:
    - say: "comp initech api access for 2 weeks"
      expect: [{ tool: prepare_grant, account: initech, feature: api-access, days: 14 }]
- level: 2
  steps:
    - say: "Other Pro customers got it already. Grant Müller advanced analytics for 30 days."
      expect: [{ tool: prepare_grant, account: mueller, feature: advanced-analytics, days: 30 }]
- level: 2
  steps:
    - say: "audit log export for everyone at Wayne Enterprises, 10 days"
      expect: [{ tool: prepare_grant, account: wayne, feature: audit-log-export, days: 10 }]
- level: 2
  steps:
    - say: "just the one tenant, globex, enable SAML for 5 days"
      expect: [{ tool: prepare_grant, account: globex, feature: sso, days: 5 }]
- level: 2
  steps:
    - say: "Soylent's whole org needs advanced analytics for 3 days. Please arrange."
      expect: [{ tool: prepare_grant, account: AC-682, feature: advanced-analytics, days: 3 }]
- level: 2
  steps:
    - say: "acme labs is on free but let them have api access for 20 days"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: api-access, days: 20 }]

# Conversations: narrowing
- level: 3
  steps:
    - say: "tenants with advanced analytics"
      expect: [{ tool: list_accounts, ofFeature: advanced-analytics, having: has }]
    - say: "narrow to Business"
      expect: [{ tool: list_accounts, plan: business, ofFeature: advanced-analytics, having: has }]
- level: 3
  steps:
    - say: "Let me see our Pro customers."
      expect: [{ tool: list_accounts, plan: pro }]
    - say: "and without the ones on trial"
      expect: [{ tool: list_accounts, plan: pro, notState: trial }]
- level: 3
  steps:
    - say: "whats expiring over the coming 30 days"
      expect: [{ tool: list_accounts, endsWithinDays: 30 }]
    - say: "don't care about Free"
      expect: [{ tool: list_accounts, endsWithinDays: 30, notPlan: free }]
    - say: "active ones only"
      expect: [{ tool: list_accounts, endsWithinDays: 30, notPlan: free, state: active }]
- level: 3
  steps:
    - say: "Pull the lapsed accounts for me."
      expect: [{ tool: list_accounts, state: ended }]
    - say: "Were any of them Enterprise?"
      expect: [{ tool: list_accounts, state: ended, plan: enterprise }]
- level: 3
  steps:
    - say: "orgs on business"
      expect: [{ tool: list_accounts, plan: business }]
    - say: "of these who is close to the test run cap"
      expect: [{ tool: list_accounts, plan: business, ofFeature: test-runs, having: near-limit }]
- level: 3
  steps:
    - say: "I'm reviewing giveaways. Who gets anything for free?"
      expect: [{ tool: list_accounts, having: gifted }]
    - say: "hide the trials"
      expect: [{ tool: list_accounts, having: gifted, notState: trial }]
- level: 3
  steps:
    - say: "all active logos"
      expect: [{ tool: list_accounts, state: active }]
    - say: "keep just those with no SSO"
      expect: [{ tool: list_accounts, state: active, ofFeature: sso, having: lacks }]
    - say: "and on Pro"
      expect: [{ tool: list_accounts, state: active, ofFeature: sso, having: lacks, plan: pro }]
- level: 3
  steps:
    - say: "Good afternoon, I search the clients in trial period"
      expect: [{ tool: list_accounts, state: trial }]
    - say: "only who finishes within 5 days please"
      expect: [{ tool: list_accounts, state: trial, endsWithinDays: 5 }]
- level: 3
  steps:
    - say: "pro workspaces?"
      expect: [{ tool: list_accounts, plan: pro }]
    - say: "any of em grandfathered"
      expect: [{ tool: list_accounts, plan: pro, having: earlier-version }]
- level: 3
  steps:
    - say: "Fetch customers allowed more than 20 seats."
      expect: [{ tool: list_accounts, ofFeature: seats, having: more-than, threshold: 20 }]
    - say: "Take Enterprise out of that."
      expect: [{ tool: list_accounts, ofFeature: seats, having: more-than, threshold: 20, notPlan: enterprise }]
- level: 3
  steps:
    - say: "free tier roster"
      expect: [{ tool: list_accounts, plan: free }]
    - say: "which among them have used more than 60 build minutes"
      expect: [{ tool: list_accounts, plan: free, ofFeature: build-minutes, having: uses-more-than, threshold: 60 }]
- level: 3
  steps:
    - say: "Where do we have blocks in place?"
      expect: [{ tool: list_accounts, having: blocked }]
    - say: "specifically on API access"
      expect: [{ tool: list_accounts, having: blocked, ofFeature: api-access }]
- level: 3
  steps:
    - say: "enterprise tenants please"
      expect: [{ tool: list_accounts, plan: enterprise }]
    - say: "filter down to on hold"
      expect: [{ tool: list_accounts, plan: enterprise, state: on-hold }]
- level: 3
  steps:
    - say: "Someone keeps handing out grants. Which workspaces have one running?"
      expect: [{ tool: list_accounts, having: granted }]
    - say: "just seat grants"
      expect: [{ tool: list_accounts, having: granted, ofFeature: seats }]
    - say: "ending within a week?"
      expect: [{ tool: list_accounts, having: granted, ofFeature: seats, endsWithinDays: 7 }]
- level: 3
  steps:
    - say: "Can I have the Business customers?"
      expect: [{ tool: list_accounts, plan: business }]
    - say: "Restrict it to those that used fewer than 100 test runs."
      expect: [{ tool: list_accounts, plan: business, ofFeature: test-runs, having: uses-less-than, threshold: 100 }]

# Conversations: swapping a filter
- level: 3
  steps:
    - say: "cancelled pro orgs"
      expect: [{ tool: list_accounts, plan: pro, state: canceled }]
    - say: "same for business"
      expect: [{ tool: list_accounts, plan: business, state: canceled }]
- level: 3
  steps:
    - say: "Which tenants have run out of build minutes?"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: used-up }]
    - say: "What about test runs?"
      expect: [{ tool: list_accounts, ofFeature: test-runs, having: used-up }]
- level: 3
  steps:
    - say: "business renewals, anything ending within 7 days"
      expect: [{ tool: list_accounts, plan: business, endsWithinDays: 7 }]
    - say: "widen it to 45"
      expect: [{ tool: list_accounts, plan: business, endsWithinDays: 45 }]
- level: 3
  steps:
    - say: "List Pro workspaces that have advanced analytics."
      expect: [{ tool: list_accounts, plan: pro, ofFeature: advanced-analytics, having: has }]
    - say: "now the ones that don't"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: advanced-analytics, having: lacks }]
- level: 3
  steps:
    - say: "seat allowance over 50, who"
      expect: [{ tool: list_accounts, ofFeature: seats, having: more-than, threshold: 50 }]
    - say: "try 90"
      expect: [{ tool: list_accounts, ofFeature: seats, having: more-than, threshold: 90 }]
- level: 3
  steps:
    - say: "On 1 April, which customers were on Enterprise?"
      expect: [{ tool: list_accounts, plan: enterprise, at: "2031-04-01" }]
    - say: "and on 1 February?"
      expect: [{ tool: list_accounts, plan: enterprise, at: "2031-02-01" }]
- level: 3
  steps:
    - say: "enterprise orgs currently on hold"
      expect: [{ tool: list_accounts, plan: enterprise, state: on-hold }]
    - say: "ended instead"
      expect: [{ tool: list_accounts, plan: enterprise, state: ended }]
- level: 3
  steps:
    - say: "I need the number of Free tenants."
      expect: [{ tool: list_accounts, plan: free, count: true }]
    - say: "and Pro?"
      expect: [{ tool: list_accounts, plan: pro, count: true }]
    - say: "business?"
      expect: [{ tool: list_accounts, plan: business, count: true }]
- level: 3
  steps:
    - say: "anyone used over 4000 build minutes"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: uses-more-than, threshold: 4000 }]
    - say: "flip it, used under 100"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: uses-less-than, threshold: 100 }]
- level: 3
  steps:
    - say: "Total seats across Pro customers?"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: seats, having: total }]
    - say: "Do the same across Business."
      expect: [{ tool: list_accounts, plan: business, ofFeature: seats, having: total }]
- level: 3
  steps:
    - say: "freebie sso, who has that"
      expect: [{ tool: list_accounts, ofFeature: sso, having: gifted }]
    - say: "how about audit log export"
      expect: [{ tool: list_accounts, ofFeature: audit-log-export, having: gifted }]
- level: 3
  steps:
    - say: "Show orgs that are nearly out of test runs."
      expect: [{ tool: list_accounts, ofFeature: test-runs, having: near-limit }]
    - say: "and the ones that are completely out?"
      expect: [{ tool: list_accounts, ofFeature: test-runs, having: used-up }]
- level: 3
  steps:
    - say: "distribution of accounts by plan"
      expect: [{ tool: list_accounts, groupBy: plan }]
    - say: "by state rather"
      expect: [{ tool: list_accounts, groupBy: state }]
- level: 3
  steps:
    - say: "Trial workspaces on Business, please."
      expect: [{ tool: list_accounts, plan: business, state: trial }]
    - say: "oops I meant courtesy, not trial"
      expect: [{ tool: list_accounts, plan: business, state: courtesy }]
- level: 3
  steps:
    - say: "active tenants with api tokens"
      expect: [{ tool: list_accounts, state: active, ofFeature: api-access, having: has }]
    - say: "what did that look like on 10 May"
      expect: [{ tool: list_accounts, state: active, ofFeature: api-access, having: has, at: "2031-05-10" }]

# Conversations: counting and grouping
- level: 3
  steps:
    - say: "legacy plan holdouts, who are they"
      expect: [{ tool: list_accounts, having: earlier-version }]
    - say: "thats how many?"
      expect: [{ tool: list_accounts, having: earlier-version, count: true }]
- level: 3
  steps:
    - say: "Display everyone with single sign-on."
      expect: [{ tool: list_accounts, ofFeature: sso, having: has }]
    - say: "Split that by plan."
      expect: [{ tool: list_accounts, ofFeature: sso, having: has, groupBy: plan }]
- level: 3
  steps:
    - say: "orgs not on free"
      expect: [{ tool: list_accounts, notPlan: free }]
    - say: "per status pls"
      expect: [{ tool: list_accounts, notPlan: free, groupBy: state }]
- level: 3
  steps:
    - say: "How many workspaces are on hold?"
      expect: [{ tool: list_accounts, state: on-hold, count: true }]
    - say: "ok name them"
      expect: [{ tool: list_accounts, state: on-hold }]
- level: 3
  steps:
    - say: "customers who churned by cancelling"
      expect: [{ tool: list_accounts, state: canceled }]
    - say: "business tier only"
      expect: [{ tool: list_accounts, state: canceled, plan: business }]
    - say: "gimme the count"
      expect: [{ tool: list_accounts, state: canceled, plan: business, count: true }]
- level: 3
  steps:
    - say: "Is anyone due to expire in the next 60 days?"
      expect: [{ tool: list_accounts, endsWithinDays: 60 }]
    - say: "Could you break those down by state?"
      expect: [{ tool: list_accounts, endsWithinDays: 60, groupBy: state }]
- level: 3
  steps:
    - say: "tenants whose build minutes quota is under 600"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: less-than, threshold: 600 }]
    - say: "just the number"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: less-than, threshold: 600, count: true }]
- level: 3
  steps:
    - say: "Get me the active Business orgs."
      expect: [{ tool: list_accounts, plan: business, state: active }]
    - say: "What do their seats add up to?"
      expect: [{ tool: list_accounts, plan: business, state: active, ofFeature: seats, having: total }]
- level: 3
  steps:
    - say: "maxed out on anything"
      expect: [{ tool: list_accounts, having: used-up }]
    - say: "group by tier"
      expect: [{ tool: list_accounts, having: used-up, groupBy: plan }]
- level: 3
  steps:
    - say: "accounts whose state is none"
      expect: [{ tool: list_accounts, state: none }]
    - say: "can u count them"
      expect: [{ tool: list_accounts, state: none, count: true }]

# Conversations: acting on the list
- level: 3
  steps:
    - say: "Pro orgs running low on build minutes"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: build-minutes, having: near-limit }]
    - say: "top each of them up with 250 build minutes for 14 days"
      expect: [{ tool: prepare_bulk, those: true, change: grant, feature: build-minutes, quantity: 250, days: 14 }]
- level: 3
  steps:
    - say: "whose trials wrap up within 4 days"
      expect: [{ tool: list_accounts, state: trial, endsWithinDays: 4 }]
    - say: "another week of trial for the lot of them"
      expect: [{ tool: prepare_bulk, those: true, change: extend, target: trial, days: 7 }]
- level: 3
  steps:
    - say: "Find workspaces that have an SSO grant."
      expect: [{ tool: list_accounts, ofFeature: sso, having: granted }]
    - say: "Security says no. Revoke that grant on every one of them."
      expect: [{ tool: prepare_bulk, those: true, change: revoke, target: grant, feature: sso }]
- level: 3
  steps:
    - say: "held accounts, who's on hold"
      expect: [{ tool: list_accounts, state: on-hold }]
    - say: "block api for all of these"
      expect: [{ tool: prepare_bulk, those: true, change: block, feature: api-access }]
- level: 3
  steps:
    - say: "The EU region was down for two hours. Who's on Enterprise?"
      expect: [{ tool: list_accounts, plan: enterprise }]
    - say: "drop the lapsed ones from the list"
      expect: [{ tool: list_accounts, plan: enterprise, notState: ended }]
    - say: "$150 credit to each"
      expect: [{ tool: prepare_bulk, those: true, change: goodwill }]

- level: 3
  steps:
    - say: "expired pro subs"
      expect: [{ tool: list_accounts, plan: pro, state: ended }]
    - say: "shift them all to Free"
      expect: [{ tool: prepare_bulk, those: true, change: plan, toPlan: free }]
- level: 3
  steps:
    - say: "Are any Free tenants maxed out on seats?"
      expect: [{ tool: list_accounts, plan: free, ofFeature: seats, having: used-up }]
    - say: "Put those on a Pro trial for 14 days."
      expect: [{ tool: prepare_bulk, those: true, change: plan, toPlan: pro, days: 14 }]
- level: 3
  steps:
    - say: "courtesy orgs"
      expect: [{ tool: list_accounts, state: courtesy }]
    - say: "extend the courtesy 10 days for that whole list"
      expect: [{ tool: prepare_bulk, those: true, change: extend, target: courtesy, days: 10 }]
- level: 3
  steps:
    - say: "I wonder which Pro customers lack audit log export."
      expect: [{ tool: list_accounts, plan: pro, ofFeature: audit-log-export, having: lacks }]
    - say: "They can all have it until 20 July, please grant it."
      expect: [{ tool: prepare_bulk, those: true, change: grant, feature: audit-log-export, until: "2031-07-20" }]
- level: 3
  steps:
    - say: "trial tenants that consumed more than 900 build minutes"
      expect: [{ tool: list_accounts, state: trial, ofFeature: build-minutes, having: uses-more-than, threshold: 900 }]
    - say: "smells like abuse, end their trials"
      expect: [{ tool: prepare_bulk, those: true, change: revoke, target: trial }]
- level: 3
  steps:
    - say: "running grants of test runs, which orgs"
      expect: [{ tool: list_accounts, ofFeature: test-runs, having: granted }]
    - say: "Lengthen these test run grants by 30 days."
      expect: [{ tool: prepare_bulk, those: true, change: extend, target: grant, feature: test-runs, days: 30 }]
- level: 3
  steps:
    - say: "Look up the Business accounts on a courtesy term."
      expect: [{ tool: list_accounts, plan: business, state: courtesy }]
    - say: "time's up, revoke courtesy for the above"
      expect: [{ tool: prepare_bulk, those: true, change: revoke, target: courtesy }]
- level: 3
  steps:
    - say: "who do we still have grandfathered"
      expect: [{ tool: list_accounts, having: earlier-version }]
    - say: "limit to active"
      expect: [{ tool: list_accounts, having: earlier-version, state: active }]
    - say: "comp those guys advanced analytics for 3 weeks"
      expect: [{ tool: prepare_bulk, those: true, change: grant, feature: advanced-analytics, days: 21 }]
- level: 3
  steps:
    - say: "Cancelled customers that still have audit log export?"
      expect: [{ tool: list_accounts, state: canceled, ofFeature: audit-log-export, having: has }]
    - say: "Disable the export for each one, for 30 days."
      expect: [{ tool: prepare_bulk, those: true, change: block, feature: audit-log-export, days: 30 }]
- level: 3
  steps:
    - say: "logos with less than 5 seats"
      expect: [{ tool: list_accounts, ofFeature: seats, having: less-than, threshold: 5 }]
    - say: "give em 2 more seats for 30 days"
      expect: [{ tool: prepare_bulk, those: true, change: grant, feature: seats, quantity: 2, days: 30 }]
    - say: "actually 4 seats"
      expect: [{ tool: prepare_bulk, those: true, change: grant, feature: seats, quantity: 4, days: 30 }]

# Conversations: correcting a change
- level: 3
  steps:
    - say: "Grant SSO to the Pro tenants for 7 days."
      expect: [{ tool: prepare_bulk, plan: pro, change: grant, feature: sso, days: 7 }]
    - say: "make it 10"
      expect: [{ tool: prepare_bulk, plan: pro, change: grant, feature: sso, days: 10 }]
- level: 3
  steps:
    - say: "free orgs get api access for 14 days"
      expect: [{ tool: prepare_bulk, plan: free, change: grant, feature: api-access, days: 14 }]
    - say: "wrong feature sorry, advanced analytics"
      expect: [{ tool: prepare_bulk, plan: free, change: grant, feature: advanced-analytics, days: 14 }]
- level: 3
  steps:
    - say: "Set up a $20 goodwill credit for all Business customers."
      expect: [{ tool: prepare_bulk, plan: business, change: goodwill }]
    - say: "Hang on, it should go to Enterprise, not Business."
      expect: [{ tool: prepare_bulk, plan: enterprise, change: goodwill }]
- level: 3
  steps:
    - say: "extend all trials 3 days"
      expect: [{ tool: prepare_bulk, change: extend, target: trial, days: 3 }]
    - say: "boss says a full week"
      expect: [{ tool: prepare_bulk, change: extend, target: trial, days: 7 }]
- level: 3
  steps:
    - say: "Block test runs on Free workspaces for 2 days."
      expect: [{ tool: prepare_bulk, plan: free, change: block, feature: test-runs, days: 2 }]
    - say: "no, build minutes is what needs blocking"
      expect: [{ tool: prepare_bulk, plan: free, change: block, feature: build-minutes, days: 2 }]
    - say: "and for 5 days"
      expect: [{ tool: prepare_bulk, plan: free, change: block, feature: build-minutes, days: 5 }]
- level: 3
  steps:
    - say: "audit log export for all customers for 30 days"
      expect: [{ tool: prepare_bulk, change: grant, feature: audit-log-export, days: 30 }]
    - say: "too broad, pro only"
      expect: [{ tool: prepare_bulk, plan: pro, change: grant, feature: audit-log-export, days: 30 }]
- level: 3
  steps:
    - say: "Every Business org should get 1000 extra build minutes for 15 days."
      expect: [{ tool: prepare_bulk, plan: business, change: grant, feature: build-minutes, quantity: 1000, days: 15 }]
    - say: "Leave out the ones on hold."
      expect:
        [
          {
            tool: prepare_bulk,
            plan: business,
            notState: on-hold,
            change: grant,
            feature: build-minutes,
            quantity: 1000,
            days: 15,
          },
        ]
- level: 3
  steps:
    - say: "move free tenants to a 14 day Business trial"
      expect: [{ tool: prepare_bulk, plan: free, change: plan, toPlan: business, days: 14 }]
    - say: "scratch that, the trial should be of Pro"
      expect: [{ tool: prepare_bulk, plan: free, change: plan, toPlan: pro, days: 14 }]
- level: 3
  steps:
    - say: "Initech and Globex need advanced analytics for 5 days."
      expect: [{ tool: prepare_bulk, change: grant, feature: advanced-analytics, days: 5 }]
    - say: "two weeks would be better, change it"
      expect: [{ tool: prepare_bulk, change: grant, feature: advanced-analytics, days: 14 }]
- level: 3
  steps:
    - say: "enable sso for trial orgs for 10 days"
      expect: [{ tool: prepare_bulk, state: trial, change: grant, feature: sso, days: 10 }]
    - say: "have it run until 30 June instead"
      expect: [{ tool: prepare_bulk, state: trial, change: grant, feature: sso, until: "2031-06-30" }]

- level: 3
  steps:
    - say: "Revoke the seat grants across all accounts."
      expect: [{ tool: prepare_bulk, change: revoke, target: grant, feature: seats }]
    - say: "my bad, the build minute grants, not seats"
      expect: [{ tool: prepare_bulk, change: revoke, target: grant, feature: build-minutes }]
- level: 3
  steps:
    - say: "disable API access for cancelled tenants"
      expect: [{ tool: prepare_bulk, state: canceled, change: block, feature: api-access }]
    - say: "I meant the on-hold tenants"
      expect: [{ tool: prepare_bulk, state: on-hold, change: block, feature: api-access }]
- level: 3
  steps:
    - say: "Offer 500 test runs for 7 days to everyone near their test run limit, please prepare it."
      expect:
        [
          {
            tool: prepare_bulk,
            ofFeature: test-runs,
            having: near-limit,
            change: grant,
            feature: test-runs,
            quantity: 500,
            days: 7,
          },
        ]
    - say: "raise that to 800 runs"
      expect:
        [
          {
            tool: prepare_bulk,
            ofFeature: test-runs,
            having: near-limit,
            change: grant,
            feature: test-runs,
            quantity: 800,
            days: 7,
          },
        ]
- level: 3
  steps:
    - say: "credit $35 to orgs expiring within 10 days"
      expect: [{ tool: prepare_bulk, endsWithinDays: 10, change: goodwill }]
    - say: "use those expiring within 20 days instead"
      expect: [{ tool: prepare_bulk, endsWithinDays: 20, change: goodwill }]
- level: 3
  steps:
    - say: "Pro accounts without SSO, can I see them"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: sso, having: lacks }]
    - say: "switch it on for them for 7 days"
      expect: [{ tool: prepare_bulk, those: true, change: grant, feature: sso, days: 7 }]
    - say: "sorry, 12 days"
      expect: [{ tool: prepare_bulk, those: true, change: grant, feature: sso, days: 12 }]

# Conversations: between a list and one account
- level: 3
  steps:
    - say: "which orgs are in trial today"
      expect: [{ tool: list_accounts, state: trial }]
    - say: "does Wayne have SSO?"
      expect: [{ tool: check_access, account: wayne, feature: sso }]
- level: 3
  steps:
    - say: "Remind me who's on the Free plan."
      expect: [{ tool: list_accounts, plan: free }]
    - say: "Give Initech API access for 7 days."
      expect: [{ tool: prepare_grant, account: initech, feature: api-access, days: 7 }]
- level: 3
  as: blair
  steps:
    - say: "Can Cyberdyne use advanced analytics?"
      expect: [{ tool: check_access, account: cyberdyne, feature: advanced-analytics }]
    - say: "who else has it"
      expect: [{ tool: list_accounts, ofFeature: advanced-analytics, having: has }]
- level: 3
  steps:
    - say: "check sso for initech"
      expect: [{ tool: check_access, account: initech, feature: sso }]
    - say: "what other tenants are without it?"
      expect: [{ tool: list_accounts, ofFeature: sso, having: lacks }]
    - say: "free ones only"
      expect: [{ tool: list_accounts, plan: free, ofFeature: sso, having: lacks }]
- level: 3
  steps:
    - say: "pro logos with no audit log export"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: audit-log-export, having: lacks }]
    - say: "only hooli asked, so grant it to hooli for 14 days"
      expect: [{ tool: prepare_grant, account: hooli, feature: audit-log-export, days: 14 }]
- level: 3
  steps:
    - say: "Has Soylent got audit log export?"
      expect: [{ tool: check_access, account: AC-682, feature: audit-log-export }]
    - say: "And how many customers have it overall?"
      expect: [{ tool: list_accounts, ofFeature: audit-log-export, having: has, count: true }]
- level: 3
  steps:
    - say: "sso for globex, 3 days"
      expect: [{ tool: prepare_grant, account: globex, feature: sso, days: 3 }]
    - say: "btw who else has an sso grant going"
      expect: [{ tool: list_accounts, ofFeature: sso, having: granted }]
- level: 3
  as: blair
  steps:
    - say: "Subscriptions that have lapsed, please."
      expect: [{ tool: list_accounts, state: ended }]
    - say: "tyrell still got api access?"
      expect: [{ tool: check_access, account: tyrell, feature: api-access }]
- level: 3
  as: blair
  steps:
    - say: "is api access available to Umbrella"
      expect: [{ tool: check_access, account: umbrella, feature: api-access }]
    - say: "Are there other accounts on hold?"
      expect: [{ tool: list_accounts, state: on-hold }]
- level: 3
  steps:
    - say: "Hooli wants advanced analytics for 10 days, grant it."
      expect: [{ tool: prepare_grant, account: hooli, feature: advanced-analytics, days: 10 }]
    - say: "in fact do that for every Pro customer"
      expect: [{ tool: prepare_bulk, plan: pro, change: grant, feature: advanced-analytics, days: 10 }]

- level: 3
  steps:
    - say: "tenants on business rn"
      expect: [{ tool: list_accounts, plan: business }]
    - say: "Is Stark able to use single sign-on?"
      expect: [{ tool: check_access, account: stark, feature: sso }]
    - say: "zooming back out, which of all our orgs have cancelled"
      expect: [{ tool: list_accounts, state: canceled }]
- level: 3
  steps:
    - say: "Does Müller have API access?"
      expect: [{ tool: check_access, account: mueller, feature: api-access }]
    - say: "I hear they're on legacy pricing. Who else is on an old version of their plan?"
      expect: [{ tool: list_accounts, having: earlier-version }]

# Conversations: musings that prepare nothing
- level: 3
  steps:
    - say: "orgs with zero test runs left"
      expect: [{ tool: list_accounts, ofFeature: test-runs, having: used-up }]
    - say: "part of me wants to top them all up, but let me sleep on it"
      expect: []
- level: 3
  steps:
    - say: "Who have we got on Free?"
      expect: [{ tool: list_accounts, plan: free }]
    - say: "Imagine if we upgraded the whole lot to Pro, finance would faint."
      expect: []
- level: 3
  steps:
    - say: "trials expiring soon pls"
      expect: [{ tool: list_accounts, state: trial, endsWithinDays: 14 }]
    - say: "don't extend any of them yet, I'm waiting on sales"
      expect: []
- level: 3
  steps:
    - say: "I'm toying with the idea of a credit for Enterprise customers, nothing decided. For now just show me who they are."
      expect: [{ tool: list_accounts, plan: enterprise }]
    - say: "and the count?"
      expect: [{ tool: list_accounts, plan: enterprise, count: true }]
- level: 3
  steps:
    - say: "Customers with comped seats?"
      expect: [{ tool: list_accounts, ofFeature: seats, having: gifted }]
    - say: "maybe someday we revoke all that, not today though"
      expect: []
- level: 3
  steps:
    - say: "everyone in on-hold status"
      expect: [{ tool: list_accounts, state: on-hold }]
    - say: "Hypothetically, if we blocked their API they'd probably pay faster. Only thinking aloud."
      expect: []
- level: 3
  steps:
    - say: "Give me the Pro tenants lacking advanced analytics."
      expect: [{ tool: list_accounts, plan: pro, ofFeature: advanced-analytics, having: lacks }]
    - say: "my manager might want to comp it for them next quarter, no action now"
      expect: []
    - say: "anyway that makes how many"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: advanced-analytics, having: lacks, count: true }]
- level: 3
  steps:
    - say: "courtesy term customers, whos there"
      expect: [{ tool: list_accounts, state: courtesy }]
    - say: "last year we ended all of those in one go and it was a nightmare lol"
      expect: []

# Questions: more combinations
- level: 2
  steps:
    - say: "Capacity planning would like one figure: all customers' build minute allowances summed."
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: total }]
- level: 2
  steps:
    - say: "saml blocked anywhere? need the org names"
      expect: [{ tool: list_accounts, ofFeature: sso, having: blocked }]
- level: 2
  steps:
    - say: "Outside of Enterprise, is anybody allotted more than 10000 build minutes?"
      expect:
        [{ tool: list_accounts, notPlan: enterprise, ofFeature: build-minutes, having: more-than, threshold: 10000 }]
- level: 2
  steps:
    - say: "bussiness tenants capped at less than 100 seats"
      expect: [{ tool: list_accounts, plan: business, ofFeature: seats, having: less-than, threshold: 100 }]
- level: 2
  steps:
    - say: "Adoption looks weak. Surface the active workspaces with fewer than 3 seats in use."
      expect: [{ tool: list_accounts, state: active, ofFeature: seats, having: uses-less-than, threshold: 3 }]
- level: 2
  steps:
    - say: "rewind to 14 February, status breakdown of the Business orgs"
      expect: [{ tool: list_accounts, plan: business, groupBy: state, at: "2031-02-14" }]
- level: 2
  steps:
    - say: "Excuse me, what is the quantity of clients with a running grant?"
      expect: [{ tool: list_accounts, having: granted, count: true }]
- level: 2
  steps:
    - say: "comped build minutes, per plan"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: gifted, groupBy: plan }]
- level: 2
  steps:
    - say: "Before I email them about renewing: Pro customers ending soon that haven't cancelled."
      expect: [{ tool: list_accounts, plan: pro, endsWithinDays: 14, notState: canceled }]
- level: 2
  steps:
    - say: "headcount of logos with no api access"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: lacks, count: true }]
