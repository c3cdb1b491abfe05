# Model-written and model-labelled, without sight of the built-in model's examples.

# Single messages: grants
- level: 2
  steps:
    - say: "INC-7731 follow-up: Pro tier, audit log export, 21 days. thx"
      expect: [{ tool: prepare_bulk, change: grant, plan: pro, feature: audit-log-export, days: 21 }]
- level: 2
  steps:
    - say: "Our PM demoed the new dashboards to 340 people at the 3 June webinar and now the inbox is full of requests. Could the Business customers have advanced analytics for the next 12 days?"
      expect: [{ tool: prepare_bulk, change: grant, plan: business, feature: advanced-analytics, days: 12 }]
- level: 2
  steps:
    - say: "Dear team, I hereby request that single sign-on be made available to each account on the Pro plan up to and including 31 July 2031. Kind regards, Priya"
      expect: [{ tool: prepare_bulk, change: grant, plan: pro, feature: sso, until: "2031-07-31" }]
- level: 2
  steps:
    - say: "pls unlcok api acess for evry free acount, 9 days"
      expect: [{ tool: prepare_bulk, change: grant, plan: free, feature: api-access, days: 9 }]
- level: 2
  steps:
    - say: "Hello, I need that all the clients in trial are receiving the SAML during 10 days, is for the security evaluation"
      expect: [{ tool: prepare_bulk, change: grant, state: trial, feature: sso, days: 10 }]
- level: 2
  steps:
    - say: "We turn 8 on Friday! Birthday present for the entire customer base: advanced analytics, one week."
      expect: [{ tool: prepare_bulk, change: grant, feature: advanced-analytics, days: 7 }]
- level: 2
  steps:
    - say: "anyone not on Enterprise gets analytics dashboards (advanced analytics) for 18 days, sales asked"
      expect: [{ tool: prepare_bulk, change: grant, notPlan: enterprise, feature: advanced-analytics, days: 18 }]
- level: 2
  steps:
    - say: "Accounts still missing API access need it for the hackathon. Make it 4 days."
      expect:
        [{ tool: prepare_bulk, change: grant, having: lacks, ofFeature: api-access, feature: api-access, days: 4 }]
- level: 2
  steps:
    - say: "Compliance asked on ticket 55102 that wherever a customer has API access we also open up audit log export for 25 days."
      expect:
        [{ tool: prepare_bulk, change: grant, having: has, ofFeature: api-access, feature: audit-log-export, days: 25 }]
- level: 2
  steps:
    - say: "Globex, Hooli, Wayne Enterprises: audit log export x 15 days (design partners)"
      expect: [{ tool: prepare_bulk, change: grant, feature: audit-log-export, days: 15 }]
- level: 2
  steps:
    - say: "renewal sweetener - accounts whose contract is up within 180 days get SSO for 30 days"
      expect: [{ tool: prepare_bulk, change: grant, endsWithinDays: 180, ending: contract, feature: sso, days: 30 }]
- level: 2
  steps:
    - say: "Leaving out accounts that are on hold, switch on advanced analytics for everybody until June 27."
      expect:
        [{ tool: prepare_bulk, change: grant, notState: on-hold, feature: advanced-analytics, until: "2031-06-27" }]
- level: 2
  steps:
    - say: "I promised at the user group that our paying customers could try audit log export for a fortnight. Please make good on that."
      expect: [{ tool: prepare_bulk, change: grant, paying: true, state: active, feature: audit-log-export, days: 14 }]
- level: 2
  steps:
    - say: "Interns start next month at lots of our customers, so each active Pro account should have 6 additional licenses for 28 days."
      expect: [{ tool: prepare_bulk, change: grant, plan: pro, state: active, feature: seats, quantity: 6, days: 28 }]
- level: 2
  steps:
    - say: "customers with fewer than 10 seats: bump by 2 seats, 20 days"
      expect:
        [
          {
            tool: prepare_bulk,
            change: grant,
            having: less-than,
            ofFeature: seats,
            threshold: 10,
            feature: seats,
            quantity: 2,
            days: 20,
          },
        ]

# Single messages: top-ups
- level: 2
  steps:
    - say: "Postmortem PM-88 is signed off. The cache bug ran from 02:10 to 06:45 and made jobs take 3x as long. Action item for us: 750 build minutes to each Pro account, usable for 21 days."
      expect: [{ tool: prepare_bulk, change: grant, plan: pro, feature: build-minutes, quantity: 750, days: 21 }]
- level: 2
  steps:
    - say: "maxed out on build minutes -> +350, 8 days, all such accts"
      expect:
        [
          {
            tool: prepare_bulk,
            change: grant,
            having: used-up,
            ofFeature: build-minutes,
            feature: build-minutes,
            quantity: 350,
            days: 8,
          },
        ]
- level: 2
  steps:
    - say: "Before the release rush hits, pad the accounts that are close to their test run limit with another 120 runs for 10 days."
      expect:
        [
          {
            tool: prepare_bulk,
            change: grant,
            having: near-limit,
            ofFeature: test-runs,
            feature: test-runs,
            quantity: 120,
            days: 10,
          },
        ]
- level: 2
  steps:
    - say: "Kindly allocate a supplementary 2,500 build minutes to our Business subscribers, to expire on 30 June 2031."
      expect:
        [
          {
            tool: prepare_bulk,
            change: grant,
            plan: business,
            feature: build-minutes,
            quantity: 2500,
            until: "2031-06-30",
          },
        ]
- level: 2
  steps:
    - say: "evryone gets 60 xtra test runs for 5 days bc of the flaky scheduler"
      expect: [{ tool: prepare_bulk, change: grant, feature: test-runs, quantity: 60, days: 5 }]
- level: 2
  steps:
    - say: "Please to add 900 build minutes for Hooli and Müller & Söhne and Soylent, validity 14 days. They lost many builds yesterday."
      expect: [{ tool: prepare_bulk, change: grant, feature: build-minutes, quantity: 900, days: 14 }]
- level: 2
  steps:
    - say: "Heavy users got hit hardest by OPS-412. Whoever has used more than 5000 build minutes should get 1000 on top for 15 days."
      expect:
        [
          {
            tool: prepare_bulk,
            change: grant,
            having: uses-more-than,
            ofFeature: build-minutes,
            threshold: 5000,
            feature: build-minutes,
            quantity: 1000,
            days: 15,
          },
        ]
- level: 2
  steps:
    - say: "trialing accts keep hitting the wall mid-eval. throw in 400 build mins each for a week"
      expect: [{ tool: prepare_bulk, change: grant, state: trial, feature: build-minutes, quantity: 400, days: 7 }]
- level: 2
  steps:
    - say: "Top-up, 80 test runs, 12 days, Business accounts with no test runs left."
      expect:
        [
          {
            tool: prepare_bulk,
            change: grant,
            plan: business,
            having: used-up,
            ofFeature: test-runs,
            feature: test-runs,
            quantity: 80,
            days: 12,
          },
        ]
- level: 2
  steps:
    - say: "Free users weren't affected, but every account that isn't on Free lost its queue on the 9th. 650 build minutes apiece, lasting 3 weeks."
      expect: [{ tool: prepare_bulk, change: grant, notPlan: free, feature: build-minutes, quantity: 650, days: 21 }]

# Single messages: extensions
- level: 2
  steps:
    - say: "The signup wizard was broken for 2 days (BUG-3019), so tack 4 days onto every trial."
      expect: [{ tool: prepare_bulk, change: extend, target: trial, days: 4 }]
- level: 2
  steps:
    - say: "trials expiring within 7 days: +9d"
      expect: [{ tool: prepare_bulk, change: extend, target: trial, endsWithinDays: 7, days: 9 }]
- level: 2
  steps:
    - say: "I would be grateful if all courtesy terms could be lengthened by 20 days while Finance completes its migration."
      expect: [{ tool: prepare_bulk, change: extend, target: courtesy, days: 20 }]
- level: 2
  steps:
    - say: "extnd all the sso grants by 11 days plz"
      expect: [{ tool: prepare_bulk, change: extend, target: grant, feature: sso, days: 11 }]
- level: 2
  steps:
    - say: "Our sales team is at the offsite in Lisbon, all 14 of them, and nobody can close anything. Keep all the trials running until 25 June."
      expect: [{ tool: prepare_bulk, change: extend, target: trial, until: "2031-06-25" }]
- level: 2
  steps:
    - say: "Is possible make longer the seat grants of all Pro customers? 6 days more. Please prepare it."
      expect: [{ tool: prepare_bulk, change: extend, target: grant, plan: pro, feature: seats, days: 6 }]
- level: 2
  steps:
    - say: "Any advanced analytics grant that's about to lapse in the next 3 days should run two weeks longer."
      expect:
        [
          {
            tool: prepare_bulk,
            change: extend,
            target: grant,
            feature: advanced-analytics,
            endsWithinDays: 3,
            days: 14,
          },
        ]
- level: 2
  steps:
    - say: "Wayne Enterprises and Initech both asked for more time, so another 8 days on their trials please"
      expect: [{ tool: prepare_bulk, change: extend, target: trial, days: 8 }]
- level: 2
  steps:
    - say: "courtesy terms ending soon, roll them on by 10 days, procurement is slow everywhere"
      expect: [{ tool: prepare_bulk, change: extend, target: courtesy, endsWithinDays: 14, days: 10 }]
- level: 2
  steps:
    - say: "Per Morgan: build minute grants, across all accounts, to be extended through 15 July 2031."
      expect: [{ tool: prepare_bulk, change: extend, target: grant, feature: build-minutes, until: "2031-07-15" }]

# Single messages: revocations
- level: 2
  steps:
    - say: "Beta closed yesterday after 90 days. Pull the audit log export grants from every account."
      expect: [{ tool: prepare_bulk, change: revoke, target: grant, feature: audit-log-export }]
- level: 2
  steps:
    - say: "free plan + api access grant = take it back, all of them"
      expect: [{ tool: prepare_bulk, change: revoke, target: grant, plan: free, feature: api-access }]
- level: 2
  steps:
    - say: "Following the fraud review (case FR-206), please terminate every running trial with immediate effect."
      expect: [{ tool: prepare_bulk, change: revoke, target: trial }]
- level: 2
  steps:
    - say: "Finance says no more freebies this quarter. End all courtesy terms now."
      expect: [{ tool: prepare_bulk, change: revoke, target: courtesy }]
- level: 2
  steps:
    - say: "revok the extra seats we granted to hooli and acme labs"
      expect: [{ tool: prepare_bulk, change: revoke, target: grant, feature: seats }]
- level: 2
  steps:
    - say: "The accounts on hold must not keep the SSO grants, please remove these grants from them all"
      expect: [{ tool: prepare_bulk, change: revoke, target: grant, state: on-hold, feature: sso }]
- level: 2
  steps:
    - say: "A script of mine misfired at 11:20 and handed out test runs. Withdraw the test run grants from all Business accounts."
      expect: [{ tool: prepare_bulk, change: revoke, target: grant, plan: business, feature: test-runs }]

# Single messages: blocks
- level: 2
  steps:
    - say: "SEC-914, crypto miners again. shut off build minutes for all Free accts, 3 days"
      expect: [{ tool: prepare_bulk, change: block, plan: free, feature: build-minutes, days: 3 }]
- level: 2
  steps:
    - say: "Legal has instructed us to disable audit log export for every customer until 20 June 2031."
      expect: [{ tool: prepare_bulk, change: block, feature: audit-log-export, until: "2031-06-20" }]
- level: 2
  steps:
    - say: "blok api access on all trial acounts"
      expect: [{ tool: prepare_bulk, change: block, state: trial, feature: api-access }]
- level: 2
  steps:
    - say: "We found leaked tokens in a public repo, 37 of them, belonging to Hooli, Soylent and Acme Corp. Block API access for those three for 2 days."
      expect: [{ tool: prepare_bulk, change: block, feature: api-access, days: 2 }]
- level: 2
  steps:
    - say: "Please forbid the test runs to all accounts which are on hold, for 30 days"
      expect: [{ tool: prepare_bulk, change: block, state: on-hold, feature: test-runs, days: 30 }]
- level: 2
  steps:
    - say: "The dashboards show wrong numbers on the shared cluster. Turn advanced analytics off for everybody except Enterprise for 5 days."
      expect: [{ tool: prepare_bulk, change: block, notPlan: enterprise, feature: advanced-analytics, days: 5 }]
- level: 2
  steps:
    - say: "canceled customers shouldnt be pulling data any more, put a block on API access for all of them"
      expect: [{ tool: prepare_bulk, change: block, state: canceled, feature: api-access }]

# Single messages: goodwill
- level: 2
  steps:
    - say: "SLA miss in May (99.2 vs 99.9). 40 USD goodwill per Business account."
      expect: [{ tool: prepare_bulk, change: goodwill, plan: business, amount: "40 USD" }]
- level: 2
  steps:
    - say: "In recognition of the disruption on 4 June, we wish to credit each paying customer 15 USD as a gesture of goodwill."
      expect: [{ tool: prepare_bulk, change: goodwill, paying: true, state: active, amount: "15 USD" }]
- level: 2
  steps:
    - say: "sorry-credit of $10 to evrybody, ref INC-2290"
      expect: [{ tool: prepare_bulk, change: goodwill, amount: "$10" }]
- level: 2
  steps:
    - say: "I just got off a 45 minute call about the double invoice emails. Acme Corp, Hooli and Soylent each deserve a $35 goodwill credit, please set it up."
      expect: [{ tool: prepare_bulk, change: goodwill, amount: "$35" }]
- level: 2
  steps:
    - say: "For all customers who have the SSO, we make a goodwill credit 20 USD because login was not working in the morning"
      expect: [{ tool: prepare_bulk, change: goodwill, having: has, ofFeature: sso, amount: "20 USD" }]
- level: 2
  steps:
    - say: "Pro accounts, skip the ones on trial, $12 goodwill each"
      expect: [{ tool: prepare_bulk, change: goodwill, plan: pro, notState: trial, amount: "$12" }]
- level: 2
  steps:
    - say: "Customers that burned through all their build minutes did so because of our retry loop. Credit them 18 USD each as an apology."
      expect: [{ tool: prepare_bulk, change: goodwill, having: used-up, ofFeature: build-minutes, amount: "18 USD" }]

# Single messages: plans and versions
- level: 2
  steps:
    - say: "Growth experiment GX-12: lift all Free accounts to Pro for 21 days."
      expect: [{ tool: prepare_bulk, change: plan, plan: free, toPlan: pro, days: 21 }]
- level: 2
  steps:
    - say: "Please arrange for every Pro subscriber to be upgraded to Business until 4 July 2031."
      expect: [{ tool: prepare_bulk, change: plan, plan: pro, toPlan: business, until: "2031-07-04" }]
- level: 2
  steps:
    - say: "initech + acme labs onto pro, 10 days, theyre in the accelerator"
      expect: [{ tool: prepare_bulk, change: plan, toPlan: pro, days: 10 }]
- level: 2
  steps:
    - say: "We changed Pro about 100 days ago and some folks never got the better limits. Bring everyone on the old version of Pro up to the current one."
      expect: [{ tool: prepare_bulk, change: plan, plan: pro, having: earlier-version, toPlan: pro }]
- level: 2
  steps:
    - say: "grandfathered Pro accts -> current Pro version"
      expect: [{ tool: prepare_bulk, change: plan, plan: pro, having: earlier-version, toPlan: pro }]
- level: 2
  steps:
    - say: "All the Business accounts that are on hold must go down to Pro plan, decision from the management"
      expect: [{ tool: prepare_bulk, change: plan, plan: business, state: on-hold, toPlan: pro }]
- level: 2
  steps:
    - say: "Win-back campaign, wave 2: put every canceled account on Pro for 14 days."
      expect: [{ tool: prepare_bulk, change: plan, state: canceled, toPlan: pro, days: 14 }]
- level: 2
  steps:
    - say: "pro custmers who are nearly out of build minutes, upgarde them to business for 7 days"
      expect:
        [
          {
            tool: prepare_bulk,
            change: plan,
            plan: pro,
            having: near-limit,
            ofFeature: build-minutes,
            toPlan: business,
            days: 7,
          },
        ]

# Single messages: by what they have, use or have been given
- level: 2
  steps:
    - say: "Accounts entitled to more than 50 seats are the ones that keep asking for reporting, so set them up with advanced analytics for 26 days."
      expect:
        [
          {
            tool: prepare_bulk,
            change: grant,
            having: more-than,
            ofFeature: seats,
            threshold: 50,
            feature: advanced-analytics,
            days: 26,
          },
        ]
- level: 2
  steps:
    - say: "all accts w/ a paid subscription or contract ending in the next 30 days: 5 bonus seats, 15 days. reason: Q3 retention push"
      expect:
        [{ tool: prepare_bulk, change: grant, endsWithinDays: 30, ending: paid, feature: seats, quantity: 5, days: 15 }]
- level: 2
  steps:
    - say: "Customers who have used under 200 build minutes barely know us yet. Let's tempt them with API access for 12 days."
      expect:
        [
          {
            tool: prepare_bulk,
            change: grant,
            having: uses-less-than,
            ofFeature: build-minutes,
            threshold: 200,
            feature: api-access,
            days: 12,
          },
        ]
- level: 2
  steps:
    - say: "Everyone who's getting SSO without paying for it can have audit log export too, for 16 days, so they see the whole security bundle."
      expect:
        [{ tool: prepare_bulk, change: grant, having: gifted, ofFeature: sso, feature: audit-log-export, days: 16 }]
- level: 2
  steps:
    - say: "accounts that have a seat grant will need more capacity as well: 300 build minutes each, 12 days"
      expect:
        [
          {
            tool: prepare_bulk,
            change: grant,
            having: granted,
            ofFeature: seats,
            feature: build-minutes,
            quantity: 300,
            days: 12,
          },
        ]
- level: 2
  steps:
    - say: "We blocked API access for a few customers by mistake last week. Every account with API access blocked gets a 30 USD goodwill credit."
      expect: [{ tool: prepare_bulk, change: goodwill, having: blocked, ofFeature: api-access, amount: "30 USD" }]

# A list, then a change for them
- level: 3
  steps:
    - say: "pull up the Business tier for me"
      expect: [{ tool: list_accounts, plan: business }]
    - say: "lovely. the lot get advanced analytics for 13 days"
      expect:
        [{ tool: prepare_bulk, those: true, change: grant, plan: business, feature: advanced-analytics, days: 13 }]
- level: 3
  steps:
    - say: "Anyone completely out of build minutes right now?"
      expect: [{ tool: list_accounts, having: used-up, ofFeature: build-minutes }]
    - say: "That's down to INC-6604, our fault. Hand them 450 more each, good for 9 days."
      expect:
        [
          {
            tool: prepare_bulk,
            those: true,
            change: grant,
            having: used-up,
            ofFeature: build-minutes,
            feature: build-minutes,
            quantity: 450,
            days: 9,
          },
        ]
- level: 3
  steps:
    - say: "who is trialing atm"
      expect: [{ tool: list_accounts, state: trial }]
    - say: "stretch their trials by 6 days"
      expect: [{ tool: prepare_bulk, those: true, change: extend, state: trial, target: trial, days: 6 }]
- level: 3
  steps:
    - say: "Could you kindly list the accounts that do not have audit log export?"
      expect: [{ tool: list_accounts, having: lacks, ofFeature: audit-log-export }]
    - say: "Please enable it for all of the above until 11 July 2031."
      expect:
        [
          {
            tool: prepare_bulk,
            those: true,
            change: grant,
            having: lacks,
            ofFeature: audit-log-export,
            feature: audit-log-export,
            until: "2031-07-11",
          },
        ]
- level: 3
  steps:
    - say: "accts w/ a seats grant"
      expect: [{ tool: list_accounts, having: granted, ofFeature: seats }]
    - say: "yank those seat grants"
      expect:
        [
          {
            tool: prepare_bulk,
            those: true,
            change: revoke,
            having: granted,
            ofFeature: seats,
            target: grant,
            feature: seats,
          },
        ]
- level: 3
  steps:
    - say: "Show me please which clients are on hold"
      expect: [{ tool: list_accounts, state: on-hold }]
    - say: "For them all we must block the API access, 14 days"
      expect: [{ tool: prepare_bulk, those: true, change: block, state: on-hold, feature: api-access, days: 14 }]
- level: 3
  steps:
    - say: "I'm writing the apology mail for Monday's 52 minute outage. Which customers are on Pro?"
      expect: [{ tool: list_accounts, plan: pro }]
    - say: "ok and each of those gets $22 goodwill"
      expect: [{ tool: prepare_bulk, those: true, change: goodwill, plan: pro, amount: "$22" }]
- level: 3
  steps:
    - say: "Who's still on an earlier version of Pro?"
      expect: [{ tool: list_accounts, plan: pro, having: earlier-version }]
    - say: "Time to migrate them to the current version of Pro."
      expect: [{ tool: prepare_bulk, those: true, change: plan, plan: pro, having: earlier-version, toPlan: pro }]
- level: 3
  steps:
    - say: "free accts pls"
      expect: [{ tool: list_accounts, plan: free }]
    - say: "bump em all to Pro for 12 days"
      expect: [{ tool: prepare_bulk, those: true, change: plan, plan: free, toPlan: pro, days: 12 }]
- level: 3
  steps:
    - say: "which accounts have something ending in the next 20 days"
      expect: [{ tool: list_accounts, endsWithinDays: 20 }]
    - say: "a little nudge for that bunch: SSO for 10 days"
      expect: [{ tool: prepare_bulk, those: true, change: grant, endsWithinDays: 20, feature: sso, days: 10 }]
- level: 3
  steps:
    - say: "List whoever is close to the limit on test runs."
      expect: [{ tool: list_accounts, having: near-limit, ofFeature: test-runs }]
    - say: "150 extra runs apiece for these, 2 weeks"
      expect:
        [
          {
            tool: prepare_bulk,
            those: true,
            change: grant,
            having: near-limit,
            ofFeature: test-runs,
            feature: test-runs,
            quantity: 150,
            days: 14,
          },
        ]
- level: 3
  steps:
    - say: "who has seats they arent paying for"
      expect: [{ tool: list_accounts, having: gifted, ofFeature: seats }]
    - say: "fine, let their seat grants run 5 days longer"
      expect:
        [
          {
            tool: prepare_bulk,
            those: true,
            change: extend,
            having: gifted,
            ofFeature: seats,
            target: grant,
            feature: seats,
            days: 5,
          },
        ]
- level: 3
  steps:
    - say: "Everything that's not Enterprise, please."
      expect: [{ tool: list_accounts, notPlan: enterprise }]
    - say: "Roadmap preview RP-7: those accounts are to receive advanced analytics for 8 days."
      expect:
        [{ tool: prepare_bulk, those: true, change: grant, notPlan: enterprise, feature: advanced-analytics, days: 8 }]
- level: 3
  steps:
    - say: "wich acounts have sso"
      expect: [{ tool: list_accounts, having: has, ofFeature: sso }]
    - say: "they all had login trouble on the 6th, credit em 25 USD each"
      expect: [{ tool: prepare_bulk, those: true, change: goodwill, having: has, ofFeature: sso, amount: "25 USD" }]
- level: 3
  steps:
    - say: "Customers who canceled?"
      expect: [{ tool: list_accounts, state: canceled }]
    - say: "Let's try to lure the whole lot back with Business for 15 days."
      expect: [{ tool: prepare_bulk, those: true, change: plan, state: canceled, toPlan: business, days: 15 }]
- level: 3
  steps:
    - say: "show accounts that used more than 800 build minutes"
      expect: [{ tool: list_accounts, having: uses-more-than, ofFeature: build-minutes, threshold: 800 }]
    - say: "give this group another 700 build minutes thru june 30"
      expect:
        [
          {
            tool: prepare_bulk,
            those: true,
            change: grant,
            having: uses-more-than,
            ofFeature: build-minutes,
            threshold: 800,
            feature: build-minutes,
            quantity: 700,
            until: "2031-06-30",
          },
        ]
- level: 3
  steps:
    - say: "I need the trial accounts for an abuse review."
      expect: [{ tool: list_accounts, state: trial }]
    - say: "Trust and Safety confirmed it in TS-118. End the trials for every one of them."
      expect: [{ tool: prepare_bulk, those: true, change: revoke, state: trial, target: trial }]
- level: 3
  steps:
    - say: "Who are our paying customers?"
      expect: [{ tool: list_accounts, paying: true, state: active }]
    - say: "Thank you. I should like each to receive 3 additional seats for a period of 30 days."
      expect:
        [
          {
            tool: prepare_bulk,
            those: true,
            change: grant,
            paying: true,
            state: active,
            feature: seats,
            quantity: 3,
            days: 30,
          },
        ]
- level: 3
  steps:
    - say: "contracts running out within 200 days"
      expect: [{ tool: list_accounts, endsWithinDays: 200, ending: contract }]
    - say: "100 USD goodwill to each one on that list"
      expect:
        [
          {
            tool: prepare_bulk,
            those: true,
            change: goodwill,
            endsWithinDays: 200,
            ending: contract,
            amount: "100 USD",
          },
        ]
- level: 3
  steps:
    - say: "list pro accounts"
      expect: [{ tool: list_accounts, plan: pro }]
    - say: "just the ones out of build minutes"
      expect: [{ tool: list_accounts, plan: pro, having: used-up, ofFeature: build-minutes }]
    - say: "top those up, 550 mins for 6 days"
      expect:
        [
          {
            tool: prepare_bulk,
            those: true,
            change: grant,
            plan: pro,
            having: used-up,
            ofFeature: build-minutes,
            feature: build-minutes,
            quantity: 550,
            days: 6,
          },
        ]
- level: 3
  steps:
    - say: "Which accounts lack SSO?"
      expect: [{ tool: list_accounts, having: lacks, ofFeature: sso }]
    - say: "Of those, only Free."
      expect: [{ tool: list_accounts, plan: free, having: lacks, ofFeature: sso }]
    - say: "Right, they can all have it for 5 days."
      expect:
        [
          {
            tool: prepare_bulk,
            those: true,
            change: grant,
            plan: free,
            having: lacks,
            ofFeature: sso,
            feature: sso,
            days: 5,
          },
        ]
- level: 3
  steps:
    - say: "business customers"
      expect: [{ tool: list_accounts, plan: business }]
    - say: "cut off audit log export for them for 3 days, there's a PII bug"
      expect: [{ tool: prepare_bulk, those: true, change: block, plan: business, feature: audit-log-export, days: 3 }]
    - say: "engineering now says 6 days"
      expect: [{ tool: prepare_bulk, those: true, change: block, plan: business, feature: audit-log-export, days: 6 }]
- level: 3
  steps:
    - say: "who's on the Free plan these days"
      expect: [{ tool: list_accounts, plan: free }]
    - say: "treat them to 200 build minutes for 10 days"
      expect:
        [
          {
            tool: prepare_bulk,
            those: true,
            change: grant,
            plan: free,
            feature: build-minutes,
            quantity: 200,
            days: 10,
          },
        ]
    - say: "hm 200 is stingy, 275"
      expect:
        [
          {
            tool: prepare_bulk,
            those: true,
            change: grant,
            plan: free,
            feature: build-minutes,
            quantity: 275,
            days: 10,
          },
        ]
- level: 3
  steps:
    - say: "Show the active accounts."
      expect: [{ tool: list_accounts, state: active }]
    - say: "Advanced analytics for all of them for 11 days, please."
      expect: [{ tool: prepare_bulk, those: true, change: grant, state: active, feature: advanced-analytics, days: 11 }]
    - say: "Sorry, restrict that to the ones on Pro."
      expect: [{ tool: prepare_bulk, change: grant, state: active, plan: pro, feature: advanced-analytics, days: 11 }]

# A change, then a narrower audience
- level: 3
  steps:
    - say: "audit log export for the whole customer base, 17 days"
      expect: [{ tool: prepare_bulk, change: grant, feature: audit-log-export, days: 17 }]
    - say: "too broad. Pro only"
      expect: [{ tool: prepare_bulk, change: grant, plan: pro, feature: audit-log-export, days: 17 }]
- level: 3
  steps:
    - say: "After INC-8120 I want a 20 USD goodwill credit on every account."
      expect: [{ tool: prepare_bulk, change: goodwill, amount: "20 USD" }]
    - say: "Finance just pinged me: drop the Free ones from that."
      expect: [{ tool: prepare_bulk, change: goodwill, notPlan: free, amount: "20 USD" }]
- level: 3
  steps:
    - say: "Pro accounts get 800 more build minutes for 14 days"
      expect: [{ tool: prepare_bulk, change: grant, plan: pro, feature: build-minutes, quantity: 800, days: 14 }]
    - say: "but only if they've actually run out"
      expect:
        [
          {
            tool: prepare_bulk,
            change: grant,
            plan: pro,
            having: used-up,
            ofFeature: build-minutes,
            feature: build-minutes,
            quantity: 800,
            days: 14,
          },
        ]
- level: 3
  steps:
    - say: "Please lengthen every trial by 12 days."
      expect: [{ tool: prepare_bulk, change: extend, target: trial, days: 12 }]
    - say: "On reflection, limit this to those ending within 5 days."
      expect: [{ tool: prepare_bulk, change: extend, target: trial, endsWithinDays: 5, days: 12 }]
- level: 3
  steps:
    - say: "kill api access for everyone for 2 days, SEC-77"
      expect: [{ tool: prepare_bulk, change: block, feature: api-access, days: 2 }]
    - say: "wait not enterprise, they're on separate infra"
      expect: [{ tool: prepare_bulk, change: block, notPlan: enterprise, feature: api-access, days: 2 }]
- level: 3
  steps:
    - say: "Give to all Pro clients 4 seats more for 20 days"
      expect: [{ tool: prepare_bulk, change: grant, plan: pro, feature: seats, quantity: 4, days: 20 }]
    - say: "Excuse me, without the ones who are in trial"
      expect: [{ tool: prepare_bulk, change: grant, plan: pro, notState: trial, feature: seats, quantity: 4, days: 20 }]
- level: 3
  steps:
    - say: "let every account try SSO for 9 days"
      expect: [{ tool: prepare_bulk, change: grant, feature: sso, days: 9 }]
    - say: "no point for those who already have it, only the ones without"
      expect: [{ tool: prepare_bulk, change: grant, having: lacks, ofFeature: sso, feature: sso, days: 9 }]
- level: 3
  steps:
    - say: "Take back all seat grants, company-wide."
      expect: [{ tool: prepare_bulk, change: revoke, target: grant, feature: seats }]
    - say: "Hang on, start with just the Pro accounts."
      expect: [{ tool: prepare_bulk, change: revoke, target: grant, plan: pro, feature: seats }]
- level: 3
  steps:
    - say: "upgrade Pro customers to Business for 16 days"
      expect: [{ tool: prepare_bulk, change: plan, plan: pro, toPlan: business, days: 16 }]
    - say: "active ones only pls"
      expect: [{ tool: prepare_bulk, change: plan, plan: pro, state: active, toPlan: business, days: 16 }]
- level: 3
  steps:
    - say: "100 bonus test runs for all accounts, 7 days"
      expect: [{ tool: prepare_bulk, change: grant, feature: test-runs, quantity: 100, days: 7 }]
    - say: "exclude anybody on hold"
      expect: [{ tool: prepare_bulk, change: grant, notState: on-hold, feature: test-runs, quantity: 100, days: 7 }]
    - say: "and narrow it to Business"
      expect:
        [
          {
            tool: prepare_bulk,
            change: grant,
            plan: business,
            notState: on-hold,
            feature: test-runs,
            quantity: 100,
            days: 7,
          },
        ]
- level: 3
  steps:
    - say: "We're celebrating release 5.0, so open advanced analytics to everyone until June 24."
      expect: [{ tool: prepare_bulk, change: grant, feature: advanced-analytics, until: "2031-06-24" }]
    - say: "My boss says paying customers only."
      expect:
        [
          {
            tool: prepare_bulk,
            change: grant,
            paying: true,
            state: active,
            feature: advanced-analytics,
            until: "2031-06-24",
          },
        ]

# A change, then a correction
- level: 3
  steps:
    - say: "SSO on for Pro accts, 10 days"
      expect: [{ tool: prepare_bulk, change: grant, plan: pro, feature: sso, days: 10 }]
    - say: "typo, 19 days"
      expect: [{ tool: prepare_bulk, change: grant, plan: pro, feature: sso, days: 19 }]
- level: 3
  steps:
    - say: "Could all Business customers be given 1200 build minutes for 15 days?"
      expect: [{ tool: prepare_bulk, change: grant, plan: business, feature: build-minutes, quantity: 1200, days: 15 }]
    - say: "I misread the incident sheet, row 14 says 2100 minutes."
      expect: [{ tool: prepare_bulk, change: grant, plan: business, feature: build-minutes, quantity: 2100, days: 15 }]
- level: 3
  steps:
    - say: "$30 goodwill for each Business account"
      expect: [{ tool: prepare_bulk, change: goodwill, plan: business, amount: "$30" }]
    - say: "Sam will only sign off on $18, use that"
      expect: [{ tool: prepare_bulk, change: goodwill, plan: business, amount: "$18" }]
- level: 3
  steps:
    - say: "trial accounts shud get audit log export for 6 days"
      expect: [{ tool: prepare_bulk, change: grant, state: trial, feature: audit-log-export, days: 6 }]
    - say: "ugh wrong feature, i ment advanced analytics"
      expect: [{ tool: prepare_bulk, change: grant, state: trial, feature: advanced-analytics, days: 6 }]
- level: 3
  steps:
    - say: "Move all of the Free accounts up to Business for 9 days."
      expect: [{ tool: prepare_bulk, change: plan, plan: free, toPlan: business, days: 9 }]
    - say: "That's too generous. Pro rather than Business."
      expect: [{ tool: prepare_bulk, change: plan, plan: free, toPlan: pro, days: 9 }]
- level: 3
  steps:
    - say: "8 extra seats, 14 days, every Business account"
      expect: [{ tool: prepare_bulk, change: grant, plan: business, feature: seats, quantity: 8, days: 14 }]
    - say: "sorry it's the Pro accounts, not Business"
      expect: [{ tool: prepare_bulk, change: grant, plan: pro, feature: seats, quantity: 8, days: 14 }]
- level: 3
  steps:
    - say: "Please put 5 more days on all trials."
      expect: [{ tool: prepare_bulk, change: extend, target: trial, days: 5 }]
    - say: "Better until 30 of June, is more simple for the customers"
      expect: [{ tool: prepare_bulk, change: extend, target: trial, until: "2031-06-30" }]
- level: 3
  steps:
    - say: "Suspend test runs for all Pro customers for 4 days while we patch the workers."
      expect: [{ tool: prepare_bulk, change: block, plan: pro, feature: test-runs, days: 4 }]
    - say: "Correction from the on-call engineer: it is build minutes that must be blocked."
      expect: [{ tool: prepare_bulk, change: block, plan: pro, feature: build-minutes, days: 4 }]
- level: 3
  steps:
    - say: "every courtesy term +7 days"
      expect: [{ tool: prepare_bulk, change: extend, target: courtesy, days: 7 }]
    - say: "scratch 7, three weeks"
      expect: [{ tool: prepare_bulk, change: extend, target: courtesy, days: 21 }]
- level: 3
  steps:
    - say: "Remove the SSO grants from all accounts."
      expect: [{ tool: prepare_bulk, change: revoke, target: grant, feature: sso }]
    - say: "Oops, I had the wrong tab open. The API access grants, not SSO."
      expect: [{ tool: prepare_bulk, change: revoke, target: grant, feature: api-access }]
- level: 3
  steps:
    - say: "API access for the free tier until 18 June"
      expect: [{ tool: prepare_bulk, change: grant, plan: free, feature: api-access, until: "2031-06-18" }]
    - say: "the workshop moved, so until 26 June"
      expect: [{ tool: prepare_bulk, change: grant, plan: free, feature: api-access, until: "2031-06-26" }]
- level: 3
  steps:
    - say: "accounts near their build minute cap get 250 more for 5 days"
      expect:
        [
          {
            tool: prepare_bulk,
            change: grant,
            having: near-limit,
            ofFeature: build-minutes,
            feature: build-minutes,
            quantity: 250,
            days: 5,
          },
        ]
    - say: "double it to 500"
      expect:
        [
          {
            tool: prepare_bulk,
            change: grant,
            having: near-limit,
            ofFeature: build-minutes,
            feature: build-minutes,
            quantity: 500,
            days: 5,
          },
        ]
    - say: "and let it last 12 days"
      expect:
        [
          {
            tool: prepare_bulk,
            change: grant,
            having: near-limit,
            ofFeature: build-minutes,
            feature: build-minutes,
            quantity: 500,
            days: 12,
          },
        ]
- level: 3
  steps:
    - say: "Hooli, Initech and Acme Labs are in the pilot, so turn on advanced analytics for them for 10 days"
      expect: [{ tool: prepare_bulk, change: grant, feature: advanced-analytics, days: 10 }]
    - say: "the pilot's actually 24 days"
      expect: [{ tool: prepare_bulk, change: grant, feature: advanced-analytics, days: 24 }]
- level: 3
  steps:
    - say: "Kindly issue 14 USD of goodwill to all accounts on trial."
      expect: [{ tool: prepare_bulk, change: goodwill, state: trial, amount: "14 USD" }]
    - say: "My apologies, that should have been the active accounts instead."
      expect: [{ tool: prepare_bulk, change: goodwill, state: active, amount: "14 USD" }]
- level: 3
  steps:
    - say: "pro plan folks: 90 test runs extra for 10 days"
      expect: [{ tool: prepare_bulk, change: grant, plan: pro, feature: test-runs, quantity: 90, days: 10 }]
    - say: "make it 130 runs and 20 days"
      expect: [{ tool: prepare_bulk, change: grant, plan: pro, feature: test-runs, quantity: 130, days: 20 }]
- level: 3
  steps:
    - say: "Audit log export for Free accounts, 8 days."
      expect: [{ tool: prepare_bulk, change: grant, plan: free, feature: audit-log-export, days: 8 }]
    - say: "You know what, open it to everyone, whatever the plan."
      expect: [{ tool: prepare_bulk, change: grant, feature: audit-log-export, days: 8 }]
- level: 3
  steps:
    - say: "lift the free accounts to pro for 7 days"
      expect: [{ tool: prepare_bulk, change: plan, plan: free, toPlan: pro, days: 7 }]
    - say: "13 days"
      expect: [{ tool: prepare_bulk, change: plan, plan: free, toPlan: pro, days: 13 }]
    - say: "and business instead of pro"
      expect: [{ tool: prepare_bulk, change: plan, plan: free, toPlan: business, days: 13 }]

# One account, then a group
- level: 3
  steps:
    - say: "Hooli wants a look at advanced analytics, 6 days"
      expect: [{ tool: prepare_grant, account: hooli, feature: advanced-analytics, days: 6 }]
    - say: "actually roll that out to every Pro account"
      expect: [{ tool: prepare_bulk, change: grant, plan: pro, feature: advanced-analytics, days: 6 }]
- level: 3
  steps:
    - say: "Bob at Initech lost a morning to the queue bug. Add 150 build minutes to Initech for 7 days."
      expect: [{ tool: prepare_grant, account: initech, feature: build-minutes, quantity: 150, days: 7 }]
    - say: "Turns out the whole Free plan was hit. Same thing for all of them."
      expect: [{ tool: prepare_bulk, change: grant, plan: free, feature: build-minutes, quantity: 150, days: 7 }]
- level: 3
  steps:
    - say: "wayne trial +3 days"
      expect: [{ tool: prepare_extension, account: wayne, target: trial, days: 3 }]
    - say: "fair's fair, do it for all trials"
      expect: [{ tool: prepare_bulk, change: extend, target: trial, days: 3 }]
- level: 3
  steps:
    - say: "Please credit Soylent 16 USD as goodwill."
      expect: [{ tool: prepare_goodwill, account: AC-682 }]
    - say: "I have since learned that all Business customers were affected. Please do likewise for each."
      expect: [{ tool: prepare_bulk, change: goodwill, plan: business, amount: "16 USD" }]
- level: 3
  steps:
    - say: "block api access for hooli for 3 days"
      expect: [{ tool: prepare_block, account: hooli, feature: api-access, days: 3 }]
    - say: "its spreading. same for evryone"
      expect: [{ tool: prepare_bulk, change: block, feature: api-access, days: 3 }]
- level: 3
  steps:
    - say: "Take away Hooli's seat grant."
      expect: [{ tool: prepare_revocation, account: hooli, target: grant, feature: seats }]
    - say: "And the same on all the other Pro accounts."
      expect: [{ tool: prepare_bulk, change: revoke, target: grant, plan: pro, feature: seats }]
- level: 3
  steps:
    - say: "Give Acme Labs a 14 day trial of Pro"
      expect: [{ tool: prepare_plan_change, account: acme-labs, plan: pro, coverage: trial, days: 14 }]
    - say: "why stop there, every Free account should get that"
      expect: [{ tool: prepare_bulk, change: plan, plan: free, toPlan: pro, days: 14 }]
- level: 3
  steps:
    - say: "For Müller & Söhne please activate SSO during 8 days"
      expect: [{ tool: prepare_grant, account: mueller, feature: sso, days: 8 }]
    - say: "Same also for Hooli and Wayne Enterprises"
      expect: [{ tool: prepare_bulk, change: grant, feature: sso, days: 8 }]
- level: 3
  steps:
    - say: "300 build mins for hooli, 5 days"
      expect: [{ tool: prepare_grant, account: hooli, feature: build-minutes, quantity: 300, days: 5 }]
    - say: "do that for anyone else who has used theirs up too"
      expect:
        [
          {
            tool: prepare_bulk,
            change: grant,
            having: used-up,
            ofFeature: build-minutes,
            feature: build-minutes,
            quantity: 300,
            days: 5,
          },
        ]
    - say: "10 days rather"
      expect:
        [
          {
            tool: prepare_bulk,
            change: grant,
            having: used-up,
            ofFeature: build-minutes,
            feature: build-minutes,
            quantity: 300,
            days: 10,
          },
        ]

# A list, then one account
- level: 3
  steps:
    - say: "Who do we have on Pro?"
      expect: [{ tool: list_accounts, plan: pro }]
    - say: "Only Hooli out of those: audit log export for 5 days."
      expect: [{ tool: prepare_grant, account: hooli, feature: audit-log-export, days: 5 }]
- level: 3
  steps:
    - say: "running trials?"
      expect: [{ tool: list_accounts, state: trial }]
    - say: "give wayne 4 more days on theirs"
      expect: [{ tool: prepare_extension, account: wayne, target: trial, days: 4 }]
- level: 3
  steps:
    - say: "Please list the Business customers."
      expect: [{ tool: list_accounts, plan: business }]
    - say: "I shall leave the rest alone. Soylent is to receive a goodwill credit of 20 USD."
      expect: [{ tool: prepare_goodwill, account: AC-682 }]
- level: 3
  steps:
    - say: "who ran dry on build minutes"
      expect: [{ tool: list_accounts, having: used-up, ofFeature: build-minutes }]
    - say: "ok just hooli, 220 extra mins for 3 days"
      expect: [{ tool: prepare_grant, account: hooli, feature: build-minutes, quantity: 220, days: 3 }]
- level: 3
  steps:
    - say: "free plan list"
      expect: [{ tool: list_accounts, plan: free }]
    - say: "Initech is the one that wrote in, ticket 9921. API access for them for 7 days."
      expect: [{ tool: prepare_grant, account: initech, feature: api-access, days: 7 }]
- level: 3
  steps:
    - say: "Which accounts hold a grant of seats?"
      expect: [{ tool: list_accounts, having: granted, ofFeature: seats }]
    - say: "Revoke Hooli's, nobody else's."
      expect: [{ tool: prepare_revocation, account: hooli, target: grant, feature: seats }]
- level: 3
  steps:
    - say: "accounts without advanced analytics"
      expect: [{ tool: list_accounts, having: lacks, ofFeature: advanced-analytics }]
    - say: "let Müller & Söhne have it for 4 days"
      expect: [{ tool: prepare_grant, account: mueller, feature: advanced-analytics, days: 4 }]
    - say: "hmm ok, and now the same for everyone who lacks it"
      expect:
        [
          {
            tool: prepare_bulk,
            change: grant,
            having: lacks,
            ofFeature: advanced-analytics,
            feature: advanced-analytics,
            days: 4,
          },
        ]

# A change whose length comes later
- level: 3
  steps:
    - say: "I'd like every Pro account to get audit log export."
      expect: [{ tool: prepare_bulk, outcome: asks }]
    - say: "22 days"
      expect: [{ tool: prepare_bulk, change: grant, plan: pro, feature: audit-log-export, days: 22 }]
- level: 3
  steps:
    - say: "push back the end of all trials"
      expect: [{ tool: prepare_bulk, outcome: asks }]
    - say: "by 8 days"
      expect: [{ tool: prepare_bulk, change: extend, target: trial, days: 8 }]

# No change is asked for
- level: 2
  steps:
    - say: "Don't give the Pro accounts those extra build minutes after all, the incident turned out to be a false alarm."
      reply: "Understood, I won't prepare it."
      expect: []
      cards: 0
- level: 2
  steps:
    - say: "Just thinking aloud: what if we extended every trial by a week? Don't set anything up."
      reply: "I have prepared nothing. Tell me if you decide to go ahead."
      expect: []
      cards: 0
- level: 2
  steps:
    - say: "pls do NOT block api access for the free accts, security is still looking"
      reply: "Understood, I won't prepare a block."
      expect: []
      cards: 0
- level: 2
  steps:
    - say: "Marketing might want SSO for all Pro customers for 30 days sometime in the autumn. Nothing to do yet, just a heads-up."
      reply: "Noted. I have prepared nothing."
      expect: []
      cards: 0
- level: 2
  steps:
    - say: "Hold off on the 25 USD goodwill for Business customers until I've heard from Finance."
      reply: "Understood, I won't prepare it."
      expect: []
      cards: 0
- level: 2
  steps:
    - say: "At my last job we once upgraded every free account to Pro for 60 days by accident, what a week that was."
      reply: "That sounds like a long week. Which customer can I help with?"
      expect: []
      cards: 0
- level: 2
  steps:
    - say: "Please no revoke the seat grants of everybody, the manager has changed his opinion"
      reply: "Understood, I won't prepare a revocation."
      expect: []
      cards: 0
- level: 2
  steps:
    - say: "If I gave everyone 500 build minutes, would it need an approver? Only asking."
      expect: []
      cards: 0
- level: 2
  steps:
    - say: "how many accounts would be affected if we topped up everyone who's out of build minutes?"
      expect: [{ tool: list_accounts, having: used-up, ofFeature: build-minutes }]
      cards: 0
- level: 2
  steps:
    - say: "Before anyone gives the Free accounts API access for 10 days, I'd like to see who they are. List only."
      expect: [{ tool: list_accounts, plan: free }]
      cards: 0
