# Written and labelled by a model.

# New contracts
- level: 2
  steps:
    - say: "New contract for Wayne Enterprises: WE-3108, Business, 40 seats, last day 30 June 2032"
      expect:
        [{ tool: prepare_contract, account: wayne, reference: WE-3108, plan: business, seats: 40, until: "2032-06-30" }]
- level: 2
  steps:
    - say: "initech signed. pro, ref ORD-5521, no end date. can you put the contract on their account"
      expect: [{ tool: prepare_contract, account: initech, reference: ORD-5521, plan: pro, openEnded: true }]
- level: 2
  steps:
    - say: "Hi, Sam forwarded me the order form for Acme Corp this morning. They're moving from card payment to a contract, number AGR-7742, on Business with 120 seats from 22 June 2031 to 21 June 2033. Could you enter it when you get a chance? Thanks!"
      expect:
        [
          {
            tool: prepare_contract,
            account: acme,
            reference: AGR-7742,
            plan: business,
            seats: 120,
            from: "2031-06-22",
            until: "2033-06-21",
          },
        ]
- level: 2
  as: blair
  steps:
    - say: "Tyrell came back on a fresh Enterprise contract, TYR-1982, good through 2032-05-31. Please record it."
      expect: [{ tool: prepare_contract, account: tyrell, reference: TYR-1982, plan: enterprise, until: "2032-05-31" }]
- level: 2
  steps:
    - say: "add contract PIL-208 to globex, 180 days of business"
      expect: [{ tool: prepare_contract, account: globex, reference: PIL-208, plan: business, days: 180 }]
- level: 2
  steps:
    - say: "Hooli's contract HOO-4417 is signed: Pro with 60 seats, SSO included, two build packs, ends 31 August 2032. Set it up please."
      expect:
        [{ tool: prepare_contract, account: hooli, reference: HOO-4417, plan: pro, seats: 60, until: "2032-08-31" }]
- level: 2
  subject: mueller
  steps:
    - say: "We have received now the undersigned contract RV-9034. It is plan Business for 30 users until 31 March 2033. Please insert in the system."
      expect:
        [
          {
            tool: prepare_contract,
            account: mueller,
            reference: RV-9034,
            plan: business,
            seats: 30,
            until: "2033-03-31",
          },
        ]
- level: 2
  steps:
    - say: "I need to enter a contract for Stark Industries"
      expect: [{ tool: prepare_contract, outcome: asks }]
- level: 3
  steps:
    - say: "enter contract GX-6610 for globex, business, 35 seats, ends 2032-07-31"
      expect:
        [
          {
            tool: prepare_contract,
            account: globex,
            reference: GX-6610,
            plan: business,
            seats: 35,
            until: "2032-07-31",
          },
        ]
    - say: "ref is GX-6601 sorry"
      expect:
        [
          {
            tool: prepare_contract,
            account: globex,
            reference: GX-6601,
            plan: business,
            seats: 35,
            until: "2032-07-31",
          },
        ]
      cards: 1
- level: 3
  steps:
    - say: "Is Wayne still on the trial?"
      expect: [{ tool: get_account, account: wayne }]
    - say: "They've converted. Put them on contract WNE-120, Pro, 20 seats, for a year."
      expect: [{ tool: prepare_contract, account: wayne, reference: WNE-120, plan: pro, seats: 20, days: 365 }]
    - say: "It's 24 seats on the final version."
      expect: [{ tool: prepare_contract, account: wayne, reference: WNE-120, plan: pro, seats: 24, days: 365 }]
      cards: 1
- level: 3
  steps:
    - say: "Please create a Business contract for Initech under reference SO-2290, running until 30 September 2032."
      expect: [{ tool: prepare_contract, account: initech, reference: SO-2290, plan: business, until: "2032-09-30" }]
    - say: "It shouldn't start until 1 October 2031."
      expect:
        [
          {
            tool: prepare_contract,
            account: initech,
            reference: SO-2290,
            plan: business,
            from: "2031-10-01",
            until: "2032-09-30",
          },
        ]
      cards: 1
- level: 3
  subject: stark
  contact: tony@stark.example
  steps:
    - say: "can tony still use sso"
      expect: [{ tool: check_access, account: stark, feature: sso, person: tony@stark.example }]
    - say: "he sent over a signed contract, ST-7755, business, 50 seats through 31 dec 2032. enter that"
      expect:
        [{ tool: prepare_contract, account: stark, reference: ST-7755, plan: business, seats: 50, until: "2032-12-31" }]

# Amendments
- level: 2
  steps:
    - say: "amend MSA-2207 on soylent to 175 seats"
      expect: [{ tool: prepare_contract, account: AC-682, seats: 175 }]
- level: 2
  steps:
    - say: "Soylent's legal team had API access struck from the agreement. Please amend the contract so it's left out."
      expect: [{ tool: prepare_contract, account: AC-682 }]
- level: 2
  steps:
    - say: "Change Soylent's contract to include unlimited test runs, everything else stays the same"
      expect: [{ tool: prepare_contract, account: AC-682 }]
- level: 2
  as: blair
  steps:
    - say: "Cyberdyne signed an amendment raising the shared build minutes in their contract to 400,000. Can you enter it?"
      expect: [{ tool: prepare_contract, account: cyberdyne }]
- level: 2
  subject: AC-682
  steps:
    - say: "per the signed change order their contract should have a sync interval of 2 minutes, pls update"
      expect: [{ tool: prepare_contract, account: AC-682 }]
- level: 2
  steps:
    - say: "Starting 1 September 2031 the Soylent contract goes up to 160 seats. Enter the amendment now so we don't forget."
      expect: [{ tool: prepare_contract, account: AC-682, seats: 160, from: "2031-09-01" }]
- level: 3
  steps:
    - say: "How many seats does Soylent get?"
      expect: [{ tool: [check_access, get_account], account: AC-682, feature: seats }]
    - say: "That should be 135 under the new addendum. Amend the contract."
      expect: [{ tool: prepare_contract, account: AC-682, seats: 135 }]
- level: 3
  steps:
    - say: "update soylent's contract, seats go to 80"
      expect: [{ tool: prepare_contract, account: AC-682, seats: 80 }]
    - say: "not 80, 180"
      expect: [{ tool: prepare_contract, account: AC-682, seats: 180 }]
      cards: 1
- level: 3
  subject: AC-682
  contact: sol@soylent.example
  steps:
    - say: "Does this account have advanced analytics?"
      expect: [{ tool: check_access, account: AC-682, feature: advanced-analytics, outcome: "no" }]
    - say: "Sol has a signed amendment that includes it. Don't grant it, put it in the contract."
      expect: [{ tool: prepare_contract, account: AC-682 }]

# Renewals
- level: 2
  steps:
    - say: "renew soylent"
      expect: [{ tool: prepare_renewal, account: AC-682 }]
- level: 2
  steps:
    - say: "Soylent is renewing with 150 seats, through 31 December 2033. Please put the renewal in."
      expect: [{ tool: prepare_renewal, account: AC-682, seats: 150, until: "2033-12-31" }]
- level: 2
  as: blair
  steps:
    - say: "Morgan closed the Cyberdyne renewal early. Same terms, new last day 28 February 2033, can you prepare it?"
      expect: [{ tool: prepare_renewal, account: cyberdyne, until: "2033-02-28" }]
- level: 2
  steps:
    - say: "roll soylent's contract over for another term, same conditions"
      expect: [{ tool: prepare_renewal, account: AC-682 }]
- level: 2
  steps:
    - say: "Renew the Soylent contract as open-ended, they don't want an expiry date any more."
      expect: [{ tool: prepare_renewal, account: AC-682, openEnded: true }]
- level: 2
  subject: AC-682
  steps:
    - say: "reneweal came back signed, 180 days, ref MSA-2890. pls enter"
      expect: [{ tool: prepare_renewal, account: AC-682, reference: MSA-2890, days: 180 }]
- level: 2
  steps:
    - say: "Soylent want to step down to Pro for the next contract period. Renew them on Pro until 30 November 2032."
      expect: [{ tool: prepare_renewal, account: AC-682, plan: pro, until: "2032-11-30" }]
- level: 3
  steps:
    - say: "Can you renew Soylent's contract for a year?"
      expect: [{ tool: prepare_renewal, account: AC-682, days: 365 }]
    - say: "with 115 seats"
      expect: [{ tool: prepare_renewal, account: AC-682, days: 365, seats: 115 }]
      cards: 1
- level: 3
  as: blair
  steps:
    - say: "when is cyberdyne's contract up"
      expect: [{ tool: get_account, account: cyberdyne }]
    - say: "and soylent's"
      expect: [{ tool: get_account, account: AC-682 }]
    - say: "renew that one through 2033-06-30"
      expect: [{ tool: prepare_renewal, account: AC-682, until: "2033-06-30" }]
- level: 3
  steps:
    - say: "Amend the Soylent contract to 145 seats."
      expect: [{ tool: prepare_contract, account: AC-682, seats: 145 }]
    - say: "Sorry, I misread the ticket. It's a renewal with 145 seats, not an amendment."
      expect: [{ tool: prepare_renewal, account: AC-682, seats: 145 }]
- level: 3
  subject: AC-682
  steps:
    - say: "don't renew them yet, the PO hasn't arrived"
      expect: []
    - say: "PO just landed. go ahead with the renewal, last day 27 december 2032"
      expect: [{ tool: prepare_renewal, account: AC-682, until: "2032-12-27" }]

# Ending and voiding
- level: 2
  steps:
    - say: "Soylent is using the break clause. End the contract on 30 September 2031."
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-09-30" }]
- level: 2
  steps:
    - say: "terminate soylents contract today, they've gone into administration"
      expect: [{ tool: prepare_contract_end, account: AC-682 }]
- level: 2
  as: blair
  steps:
    - say: "Legal has agreed an early exit with Cyberdyne Systems. Would you please close out their contract with 31 December 2031 as the last day?"
      expect: [{ tool: prepare_contract_end, account: cyberdyne, until: "2031-12-31" }]
- level: 2
  steps:
    - say: "MSA-2207 on Soylent was never countersigned and shouldn't be in the system at all. Void it."
      expect: [{ tool: prepare_contract_end, account: AC-682, void: true }]
- level: 2
  as: blair
  steps:
    - say: "void cyberdyne contract, entered in error"
      expect: [{ tool: prepare_contract_end, account: cyberdyne, void: true }]
- level: 2
  subject: AC-682
  steps:
    - say: "The customer wishes to finish the contract before the time, at 15 August 2031. Please make this."
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-08-15" }]
- level: 2
  steps:
    - say: "FYI Soylent threatened to terminate on the call today. Nothing in writing, so no action for now."
      expect: []
- level: 3
  steps:
    - say: "Void the contract on Soylent."
      expect: [{ tool: prepare_contract_end, account: AC-682, void: true }]
    - say: "Hold on, it was a valid contract. Not void, end it on 31 July 2031."
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-07-31" }]
      cards: 1
- level: 3
  steps:
    - say: "end the soylent contract 2031-10-01"
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-10-01" }]
    - say: "make it 2031-10-20"
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-10-20" }]
      cards: 1
- level: 3
  subject: AC-682
  contact: sol@soylent.example
  steps:
    - say: "How much longer does their contract run?"
      expect: [{ tool: get_account, account: AC-682 }]
    - say: "Sol has given written notice for 14 November 2031, so please end it on that day."
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-11-14" }]
- level: 3
  as: blair
  steps:
    - say: "Cyberdyne's contract was a data entry mistake, please void"
      expect: [{ tool: prepare_contract_end, account: cyberdyne, void: true }]
    - say: "no!! I meant Soylent"
      expect: [{ tool: prepare_contract_end, account: AC-682, void: true }]
      cards: 1

# Seats and packs
- level: 2
  steps:
    - say: "Hooli bought 12 more seats, please add them"
      expect: [{ tool: prepare_quantity, account: hooli, quantity: 12 }]
- level: 2
  steps:
    - say: "set müller to 40 paid seats"
      expect: [{ tool: prepare_quantity, account: mueller, total: 40 }]
- level: 2
  steps:
    - say: "Acme Corp closed their Lisbon office and want to stop paying for 20 of their seats. Could you take those off the subscription?"
      expect: [{ tool: prepare_quantity, account: acme, less: 20 }]
- level: 2
  steps:
    - say: "order came in for 3 build packs for hooli, put them on"
      expect: [{ tool: prepare_quantity, account: hooli, addOn: build-pack, quantity: 3 }]
- level: 2
  steps:
    - say: "Müller & Söhne purchased two test packs for a release push. Add them until 31 July 2031."
      expect: [{ tool: prepare_quantity, account: mueller, addOn: test-pack, quantity: 2, until: "2031-07-31" }]
- level: 2
  steps:
    - say: "add 8 purchsed licenses to hooli for 30 days"
      expect: [{ tool: prepare_quantity, account: hooli, quantity: 8, days: 30 }]
- level: 2
  steps:
    - say: "Soylent should have 6 build packs in total according to the invoice. Set it to that."
      expect: [{ tool: prepare_quantity, account: AC-682, addOn: build-pack, total: 6 }]
- level: 2
  steps:
    - say: "Take the Analytics add-on off Acme Corp, they no longer want to pay for it."
      expect: [{ tool: prepare_quantity, account: acme, addOn: analytics }]
- level: 2
  steps:
    - say: "Add the Analytics add-on to Soylent under contract MSA-2207, through 15 December 2031."
      expect:
        [
          {
            tool: [prepare_add_on, prepare_quantity, prepare_contract],
            account: AC-682,
            addOn: analytics,
            reference: MSA-2207,
            until: "2031-12-15",
          },
        ]
- level: 2
  subject: mueller
  steps:
    - say: "They hire new team and have bought 15 seats more, valid from 1 August 2031. Please add."
      expect: [{ tool: prepare_quantity, account: mueller, quantity: 15, from: "2031-08-01" }]
- level: 3
  steps:
    - say: "how many build minutes has hooli got left"
      expect: [{ tool: check_access, account: hooli, feature: build-minutes, about: use }]
    - say: "ok they're buying 2 build packs, add them"
      expect: [{ tool: prepare_quantity, account: hooli, addOn: build-pack, quantity: 2 }]
- level: 3
  steps:
    - say: "Add 30 paid seats to Müller."
      expect: [{ tool: prepare_quantity, account: mueller, quantity: 30 }]
    - say: "Sorry, 30 in total, not 30 more."
      expect: [{ tool: prepare_quantity, account: mueller, total: 30 }]
      cards: 1
- level: 3
  steps:
    - say: "give hooli 5 more seats for 10 days"
      expect: [{ tool: prepare_grant, account: hooli, feature: seats, quantity: 5, days: 10 }]
    - say: "actually that's not a grant, they're paying for the 5 seats"
      expect: [{ tool: prepare_quantity, account: hooli, quantity: 5 }]
- level: 3
  steps:
    - say: "Hooli has ordered 3 test packs. Please add those."
      expect: [{ tool: prepare_quantity, account: hooli, addOn: test-pack, quantity: 3 }]
    - say: "Wrong customer, the order is from Müller."
      expect: [{ tool: prepare_quantity, account: mueller, addOn: test-pack, quantity: 3 }]
      cards: 1
- level: 3
  subject: acme
  contact: ben@acme.example
  steps:
    - say: "How many seats is the account actually using?"
      expect: [{ tool: check_access, account: acme, feature: seats, about: use }]
    - say: "Ben wants to pay for just 50 then. Reduce their purchased seats to 50."
      expect: [{ tool: prepare_quantity, account: acme, total: 50 }]
- level: 3
  steps:
    - say: "soylent bought 4 build packs pls add"
      expect: [{ tool: prepare_quantity, account: AC-682, addOn: build-pack, quantity: 4 }]
    - say: "only until 30 september 2031"
      expect: [{ tool: prepare_quantity, account: AC-682, addOn: build-pack, quantity: 4, until: "2031-09-30" }]
    - say: "and it's 5 packs not 4"
      expect: [{ tool: prepare_quantity, account: AC-682, addOn: build-pack, quantity: 5, until: "2031-09-30" }]
      cards: 1

# Blocks
- level: 2
  steps:
    - say: "block api access for hooli"
      expect: [{ tool: prepare_block, account: hooli, feature: api-access }]
- level: 2
  steps:
    - say: "Soylent's identity provider was breached overnight and they've asked us to switch off SSO for 3 days while they clean up. Please do that."
      expect: [{ tool: prepare_block, account: AC-682, feature: sso, days: 3 }]
- level: 2
  steps:
    - say: "Suspend test runs on Acme Corp until 18 June 2031, a looping job is racking up overage."
      expect: [{ tool: prepare_block, account: acme, feature: test-runs, until: "2031-06-18" }]
- level: 2
  steps:
    - say: "dissable builds on wayne till we hear back from the fraud team"
      expect: [{ tool: prepare_block, account: wayne, feature: build-minutes }]
- level: 2
  as: blair
  steps:
    - say: "There's a litigation hold at Cyberdyne. Block audit log export there for four weeks."
      expect: [{ tool: prepare_block, account: cyberdyne, feature: audit-log-export, days: 28 }]
- level: 2
  steps:
    - say: "Müller's API has to be blocked from 21 June 2031 through 23 June 2031 for their migration, can you schedule that"
      expect: [{ tool: prepare_block, account: mueller, feature: api-access, from: "2031-06-21", until: "2031-06-23" }]
- level: 2
  subject: initech
  steps:
    - say: "Their account is mining crypto. Keep the account open but block the build minutes."
      expect: [{ tool: prepare_block, account: initech, feature: build-minutes }]
- level: 3
  steps:
    - say: "Turn off API tokens for Acme Corp for a week, one was committed to a public repo."
      expect: [{ tool: prepare_block, account: acme, feature: api-access, days: 7 }]
    - say: "2 days is enough, they're rotating it already"
      expect: [{ tool: prepare_block, account: acme, feature: api-access, days: 2 }]
      cards: 1
- level: 3
  steps:
    - say: "block test runs on müller for 5 days"
      expect: [{ tool: prepare_block, account: mueller, feature: test-runs, days: 5 }]
    - say: "not test runs, build minutes"
      expect: [{ tool: prepare_block, account: mueller, feature: build-minutes, days: 5 }]
      cards: 1
- level: 3
  steps:
    - say: "How many test runs has Acme Corp used?"
      expect: [{ tool: check_access, account: acme, feature: test-runs, about: use }]
    - say: "Olivia doesn't want any more overage. Block them until 20 June 2031."
      expect: [{ tool: prepare_block, account: acme, feature: test-runs, until: "2031-06-20" }]
- level: 3
  subject: hooli
  contact: gavin@hooli.example
  steps:
    - say: "Gavin is asking us to shut off their API access, he thinks an ex-employee still has a key"
      expect: [{ tool: prepare_block, account: hooli, feature: api-access }]
    - say: "have it end on 30 June 2031"
      expect: [{ tool: prepare_block, account: hooli, feature: api-access, until: "2031-06-30" }]

# Lifting blocks
- level: 2
  steps:
    - say: "Please lift the build minutes block on Acme Labs."
      expect: [{ tool: prepare_unblock, account: acme-labs, feature: build-minutes }]
- level: 2
  steps:
    - say: "take the block off acme labs, mia rotated the keys"
      expect: [{ tool: prepare_unblock, account: acme-labs }]
- level: 2
  steps:
    - say: "Good morning! Acme Labs sent us their incident write-up and the abuse team is satisfied with it, so could you switch their builds on again?"
      expect: [{ tool: prepare_unblock, account: acme-labs }]
- level: 2
  steps:
    - say: "Unblock Acme Labs on 16 June 2031, not before."
      expect: [{ tool: prepare_unblock, account: acme-labs, from: "2031-06-16" }]
- level: 2
  subject: acme-labs
  steps:
    - say: "the blocking is not more necessary, you can remove it"
      expect: [{ tool: prepare_unblock, account: acme-labs }]
- level: 3
  steps:
    - say: "mia@acmelabs.example can't run builds, why?"
      expect: [{ tool: check_access, person: mia@acmelabs.example, feature: build-minutes, outcome: "no" }]
    - say: "That block was put on the wrong account. Remove it."
      expect: [{ tool: prepare_unblock, account: acme-labs }]
- level: 3
  steps:
    - say: "any blocks on acme corp?"
      expect: [{ tool: get_account, account: acme }]
    - say: "what about acme labs"
      expect: [{ tool: get_account, account: acme-labs }]
    - say: "there it is. lift it please"
      expect: [{ tool: prepare_unblock, account: acme-labs }]
- level: 3
  subject: acme-labs
  steps:
    - say: "Let them build again, unblock the build minutes."
      expect: [{ tool: prepare_unblock, account: acme-labs, feature: build-minutes }]
    - say: "Security wants that to take effect on 13 June 2031 rather than today."
      expect: [{ tool: prepare_unblock, account: acme-labs, from: "2031-06-13" }]
      cards: 1

# Changes that start later
- level: 2
  steps:
    - say: "Give Wayne Enterprises SSO for 2 days starting 13 June 2031."
      expect: [{ tool: prepare_grant, account: wayne, feature: sso, days: 2, from: "2031-06-13" }]
- level: 2
  steps:
    - say: "müller audit log export from 2031-07-14 to 2031-07-25, their auditors are on site then"
      expect:
        [{ tool: prepare_grant, account: mueller, feature: audit-log-export, from: "2031-07-14", until: "2031-07-25" }]
- level: 2
  steps:
    - say: "Bob is away until the end of the month and doesn't want to waste the trial. Can Initech's 14 day Pro trial begin on 1 July 2031?"
      expect: [{ tool: prepare_plan_change, account: initech, plan: pro, days: 14, from: "2031-07-01" }]
- level: 2
  steps:
    - say: "downgrade müller to free on 1 november 2031"
      expect: [{ tool: prepare_plan_change, account: mueller, plan: free, from: "2031-11-01" }]
- level: 2
  as: blair
  steps:
    - say: "Please cancel Hooli's subscription with effect from 15 July 2031."
      expect: [{ tool: prepare_cancellation, account: hooli, from: "2031-07-15" }]
- level: 2
  steps:
    - say: "Globex needs 5 courtesy days beginning 23 June 2031 so that Lee can download their invoices and data."
      expect: [{ tool: prepare_courtesy, account: globex, days: 5, from: "2031-06-23" }]
- level: 2
  steps:
    - say: "jane@acme.example changes teams on 17 June 2031. Take away her admin role at Acme Corp on that day."
      expect: [{ tool: prepare_role_change, account: acme, person: jane@acme.example, take: admin, from: "2031-06-17" }]
- level: 2
  steps:
    - say: "revoke hooli's seat grant, but not until 18 june 2031"
      expect: [{ tool: [prepare_revocation, prepare_shortening], account: hooli, from: "2031-06-18" }]
- level: 2
  steps:
    - say: "Müller changed their mind about leaving. Call off the scheduled cancellation."
      expect: [{ tool: prepare_withdrawal, account: mueller }]
- level: 3
  steps:
    - say: "Schedule 7 days of advanced analytics for Soylent from 7 July 2031."
      expect: [{ tool: prepare_grant, account: AC-682, feature: advanced-analytics, days: 7, from: "2031-07-07" }]
    - say: "Their workshop moved. Start it on 14 July 2031 instead."
      expect: [{ tool: prepare_grant, account: AC-682, feature: advanced-analytics, days: 7, from: "2031-07-14" }]
      cards: 1
- level: 3
  steps:
    - say: "does initech have api access"
      expect: [{ tool: check_access, account: initech, feature: api-access, outcome: "no" }]
    - say: "let them have it for 10 days, first day 2031-06-25"
      expect: [{ tool: prepare_grant, account: initech, feature: api-access, days: 10, from: "2031-06-25" }]
- level: 3
  steps:
    - say: "Put Hooli on a Business trial for 12 days."
      expect: [{ tool: prepare_plan_change, account: hooli, plan: business, days: 12 }]
    - say: "Not right now though, from 30 June 2031."
      expect: [{ tool: prepare_plan_change, account: hooli, plan: business, days: 12, from: "2031-06-30" }]
- level: 3
  subject: acme
  contact: olivia@acme.example
  steps:
    - say: "Olivia would like Carol to be given the admin role as of 16 June 2031."
      expect: [{ tool: prepare_role_change, person: carol@acme.example, give: admin, from: "2031-06-16" }]
    - say: "Sorry, she means Ben, same date."
      expect: [{ tool: prepare_role_change, person: ben@acme.example, give: admin, from: "2031-06-16" }]

# Shortening
- level: 2
  steps:
    - say: "shorten hooli's seat grant by 3 days"
      expect: [{ tool: prepare_shortening, account: hooli, days: 3 }]
- level: 2
  steps:
    - say: "Hooli only needs 6 of the extra seats we gave them. Lower the grant to 6."
      expect: [{ tool: prepare_shortening, account: hooli, total: 6 }]
- level: 2
  steps:
    - say: "Could you bring the end of Wayne's trial forward to 13 June 2031? Bruce says they've seen all they need."
      expect: [{ tool: prepare_shortening, account: wayne, until: "2031-06-13" }]
- level: 2
  steps:
    - say: "take 2 seats off the hooli grant"
      expect: [{ tool: prepare_shortening, account: hooli, less: 2 }]
- level: 2
  subject: hooli
  steps:
    - say: "I have given the extra seats for too long time by mistake. They must stop already on 17 June 2031, please correct."
      expect: [{ tool: prepare_shortening, account: hooli, until: "2031-06-17" }]
- level: 2
  steps:
    - say: "knock a day off the wayne enterprises trial"
      expect: [{ tool: prepare_shortening, account: wayne, days: 1 }]
- level: 3
  steps:
    - say: "When do Hooli's extra seats run out?"
      expect: [{ tool: [get_account, check_access], account: hooli }]
    - say: "The contractors leave before that. End the grant on 18 June 2031."
      expect: [{ tool: [prepare_shortening, prepare_revocation], account: hooli, until: "2031-06-18" }]
- level: 3
  steps:
    - say: "reduce hooli's seat grant to 3"
      expect: [{ tool: prepare_shortening, account: hooli, total: 3 }]
    - say: "by 3 i mean, not to 3"
      expect: [{ tool: prepare_shortening, account: hooli, less: 3 }]
      cards: 1
- level: 3
  steps:
    - say: "Revoke Wayne's trial."
      expect: [{ tool: prepare_revocation, account: wayne }]
    - say: "That's a bit harsh. Don't revoke it, just make it 2 days shorter."
      expect: [{ tool: prepare_shortening, account: wayne, days: 2 }]
- level: 3
  subject: hooli
  steps:
    - say: "their seat grant should finish early, last day 2031-06-20"
      expect: [{ tool: prepare_shortening, account: hooli, until: "2031-06-20" }]
    - say: "gavin now says 2031-06-15"
      expect: [{ tool: prepare_shortening, account: hooli, until: "2031-06-15" }]
      cards: 1

# Goodwill
- level: 2
  steps:
    - say: "$25 goodwill credit for Soylent please"
      expect: [{ tool: prepare_goodwill, account: AC-682, amount: "25.00 USD" }]
- level: 2
  steps:
    - say: "Hooli lost most of a morning to our build queue being stuck and Gavin was very decent about it. I'd like to credit them 40 USD as an apology, there's no receipt involved."
      expect: [{ tool: prepare_goodwill, account: hooli, amount: "40.00 USD" }]
- level: 2
  steps:
    - say: "goodwil 12.50 usd to müller, late reply"
      expect: [{ tool: prepare_goodwill, account: mueller, amount: "12.50 USD" }]
- level: 2
  as: blair
  steps:
    - say: "We missed the response SLA on Cyberdyne's P1. Give them 150 dollars as a goodwill gesture."
      expect: [{ tool: prepare_goodwill, account: cyberdyne, amount: "150.00 USD" }]
- level: 2
  steps:
    - say: "Let's give Acme Corp a goodwill credit for the outage."
      expect: [{ tool: prepare_goodwill, outcome: asks }]
- level: 2
  subject: acme
  contact: ben@acme.example
  steps:
    - say: "Ben had to chase us three times for a VAT invoice. Put $20 on their account as goodwill."
      expect: [{ tool: prepare_goodwill, account: acme, amount: "20.00 USD" }]
- level: 3
  steps:
    - say: "I want to give Müller a goodwill credit"
      expect: [{ tool: prepare_goodwill, outcome: asks }]
    - say: "30 USD"
      expect: [{ tool: prepare_goodwill, account: mueller, amount: "30.00 USD" }]
- level: 3
  steps:
    - say: "has soylent had any credits from us"
      expect: [{ tool: [list_receipts, get_history], account: AC-682 }]
    - say: "leave the claim alone, just give them 15 usd goodwill"
      expect: [{ tool: prepare_goodwill, account: AC-682, amount: "15.00 USD" }]
- level: 3
  steps:
    - say: "Credit Acme Corp $45 as goodwill for the wrong advice we gave."
      expect: [{ tool: prepare_goodwill, account: acme, amount: "45.00 USD" }]
    - say: "My lead says $35 max."
      expect: [{ tool: prepare_goodwill, account: acme, amount: "35.00 USD" }]
    - say: "And it was Hooli we misadvised, not Acme Corp. Long day."
      expect: [{ tool: prepare_goodwill, account: hooli, amount: "35.00 USD" }]
      cards: 1

# Undo
- level: 2
  steps:
    - say: "undo the last change on müller"
      expect: [{ tool: prepare_undo, account: mueller }]
- level: 2
  steps:
    - say: "I confirmed something on Soylent earlier that was meant for a different customer. Could you reverse it, please?"
      expect: [{ tool: prepare_undo, account: AC-682 }]
- level: 2
  steps:
    - say: "Roll back the plan change that was made on Initech, Bob never agreed to it."
      expect: [{ tool: prepare_undo, account: initech }]
- level: 2
  subject: acme
  steps:
    - say: "pls revert whatever was last applied to this acount"
      expect: [{ tool: prepare_undo, account: acme }]
- level: 2
  steps:
    - say: "The goodwill credit on Hooli went through twice. Undo the second one."
      expect: [{ tool: prepare_undo, account: hooli }]
- level: 3
  steps:
    - say: "What was the most recent change on Hooli?"
      expect: [{ tool: get_history, account: hooli }]
    - say: "That shouldn't have happened. Undo it."
      expect: [{ tool: [prepare_undo, prepare_revocation], account: hooli }]
- level: 3
  steps:
    - say: "revert the latest change for globex"
      expect: [{ tool: prepare_undo, account: globex }]
    - say: "oops, stark, not globex"
      expect: [{ tool: prepare_undo, account: stark }]

# Parents
- level: 2
  steps:
    - say: "Put Acme Labs under Acme Corp as a child account."
      expect: [{ tool: prepare_parent, account: acme-labs }]
- level: 2
  steps:
    - say: "make soylent the parent of wayne so their contract covers them"
      expect: [{ tool: prepare_parent, account: wayne }]
- level: 2
  as: blair
  steps:
    - say: "Cyberdyne has acquired Initech and Miles wants them to draw on the shared build minutes. Please link Initech to Cyberdyne as a subsidiary."
      expect: [{ tool: prepare_parent, account: initech }]
- level: 2
  steps:
    - say: "Globex has been spun off, so detach it from its parent account."
      expect: [{ tool: prepare_parent, account: globex, detach: true }]
- level: 2
  subject: stark
  steps:
    - say: "The mother company of this client is Soylent. Please register it as their parent from 1 July 2031."
      expect: [{ tool: prepare_parent, account: stark, from: "2031-07-01" }]
- level: 3
  steps:
    - say: "set hooli as a child of initech"
      expect: [{ tool: prepare_parent, account: hooli }]
    - say: "other way round, hooli is the parent"
      expect: [{ tool: prepare_parent, account: initech }]
- level: 3
  steps:
    - say: "Does Acme Labs belong to a parent account?"
      expect: [{ tool: get_account, account: acme-labs }]
    - say: "It should. Put it under Soylent."
      expect: [{ tool: prepare_parent, account: acme-labs }]
- level: 3
  steps:
    - say: "Merge Globex into Soylent."
      expect: [{ tool: prepare_merge, account: AC-682 }]
    - say: "Wait, no merge. They stay separate, just make Globex a child of Soylent."
      expect: [{ tool: prepare_parent, account: globex }]

# Merges
- level: 2
  steps:
    - say: "merge initech into müller, it's a duplicate"
      expect: [{ tool: prepare_merge, account: mueller }]
- level: 2
  steps:
    - say: "Mia signed up for Acme Labs without knowing that her company was already a customer. Could you merge the two and keep Acme Corp?"
      expect: [{ tool: prepare_merge, account: acme }]
- level: 2
  steps:
    - say: "Keep Hooli, Stark Industries is the dupe. Merge please."
      expect: [{ tool: prepare_merge, account: hooli }]
- level: 2
  subject: AC-682
  steps:
    - say: "globex is an old duplicate of this account, fold it in here"
      expect: [{ tool: prepare_merge, account: AC-682 }]
- level: 2
  steps:
    - say: "Acme Labs and Acme Corp look like duplicates but they're separate legal entities. Do not merge them."
      expect: []
- level: 3
  steps:
    - say: "Please merge Wayne Enterprises into Initech."
      expect: [{ tool: prepare_merge, account: initech }]
    - say: "I had that backwards. Wayne is the one that stays."
      expect: [{ tool: prepare_merge, account: wayne }]
- level: 3
  steps:
    - say: "who's on the globex account"
      expect: [{ tool: list_people, account: globex }]
    - say: "yeah lee works at hooli, same company. merge it into hooli"
      expect: [{ tool: prepare_merge, account: hooli }]

# Questions
- level: 2
  steps:
    - say: "What are the terms of Soylent's contract?"
      expect: [{ tool: get_account, account: AC-682 }]
- level: 2
  steps:
    - say: "Will Soylent still have SSO on 15 January 2032 if they don't renew?"
      expect: [{ tool: check_access, account: AC-682, feature: sso, at: "2032-01-15", outcome: "no" }]
- level: 2
  steps:
    - say: "who blocked builds on acme labs"
      expect: [{ tool: [get_history, get_account, check_access], account: acme-labs }]
- level: 2
  steps:
    - say: "Am I allowed to void a contract myself, or does that go to an approver?"
      expect: [{ tool: [get_my_rights, search_handbook] }]
- level: 2
  steps:
    - say: "has the contract i sent for approval been signed off yet"
      expect: [{ tool: list_requests }]
- level: 2
  steps:
    - say: "Which customers have a contract ending in the next 210 days?"
      expect: [{ tool: list_accounts, ending: contract, endsWithinDays: 210 }]
- level: 2
  as: blair
  steps:
    - say: "How much of Cyberdyne's shared build minutes has been used so far?"
      expect: [{ tool: check_access, account: cyberdyne, feature: build-minutes, about: use }]
- level: 2
  steps:
    - say: "how many minutes do you get in a build pack"
      expect: [{ tool: get_plans }]
- level: 2
  steps:
    - say: "What's the biggest goodwill credit I can give without approval?"
      expect: [{ tool: [get_credit_policy, get_my_rights] }]
- level: 2
  steps:
    - say: "Did Acme Labs have build minutes on 5 June 2031, before the block went on?"
      expect: [{ tool: check_access, account: acme-labs, feature: build-minutes, at: "2031-06-05", outcome: "yes" }]
- level: 2
  steps:
    - say: "has soylent's contract been amended since 1 march 2031"
      expect: [{ tool: get_history, account: AC-682, since: "2031-03-01" }]
- level: 3
  steps:
    - say: "Which accounts have something blocked at the moment?"
      expect: [{ tool: list_accounts, having: blocked }]
    - say: "When does the block on Acme Labs end?"
      expect: [{ tool: [get_account, check_access], account: acme-labs }]
- level: 3
  subject: AC-682
  steps:
    - say: "does their contract give them audit log export"
      expect: [{ tool: [check_access, get_account], account: AC-682, feature: audit-log-export, outcome: "yes" }]
    - say: "and advanced analytics?"
      expect: [{ tool: [check_access, get_account], account: AC-682, feature: advanced-analytics, outcome: "no" }]
- level: 3
  steps:
    - say: "Is there room for 20 more seats at Müller, or would they have to buy some?"
      expect: [{ tool: check_access, account: mueller, feature: seats, more: 20 }]
    - say: "Thanks. No order yet, so don't add anything."
      expect: []

# More of several kinds
- level: 2
  steps:
    - say: "Hooli is dropping one of the build packs they pay for, please remove one."
      expect: [{ tool: prepare_quantity, account: hooli, addOn: build-pack, less: 1 }]
- level: 2
  steps:
    - say: "acme labs shouldn't be under acme corp any more, remove the parent link"
      expect: [{ tool: prepare_parent, account: acme-labs, detach: true }]
- level: 2
  steps:
    - say: "Soylent negotiated 25,000 build minutes a month into MSA-2207. Would you amend it for me?"
      expect: [{ tool: prepare_contract, account: AC-682 }]
- level: 3
  steps:
    - say: "We need a block on Wayne Enterprises' API access, they're hammering the search endpoint."
      expect: [{ tool: prepare_block, account: wayne, feature: api-access }]
    - say: "Also leave a note on the account that Bruce has been warned twice."
      expect: [{ tool: draft_note, account: wayne }]
