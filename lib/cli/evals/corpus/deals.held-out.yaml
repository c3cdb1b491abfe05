# Written and labelled by a model.

# New contracts
- level: 2
  steps:
    - say: "Initech signed. Business, 40 seats, ref ORD-6104, through 30 June 2032. Please enter the contract."
      expect:
        [
          {
            tool: prepare_contract,
            account: initech,
            reference: ORD-6104,
            plan: business,
            seats: 40,
            until: "2032-06-30",
          },
        ]
- level: 2
  steps:
    - say: "new contract globex pro GX-318 12 months"
      expect: [{ tool: prepare_contract, account: globex, reference: GX-318, plan: pro, days: 365 }]
- level: 2
  steps:
    - say: "Good morning! Wayne Enterprises have decided to buy after their trial. Would you kindly record contract WE-2290 for them? It is for the Business plan, from 17 June 2031 to 16 June 2032, with 120 seats. Many thanks."
      expect:
        [
          {
            tool: prepare_contract,
            account: wayne,
            reference: WE-2290,
            plan: business,
            seats: 120,
            from: "2031-06-17",
            until: "2032-06-16",
          },
        ]
- level: 2
  steps:
    - say: "Hooli's going on an evergreen contract, no end date. Business plan, reference HOO-771."
      expect: [{ tool: prepare_contract, account: hooli, reference: HOO-771, plan: business, openEnded: true }]
- level: 2
  as: blair
  steps:
    - say: "Add an Enterprise contract for Tyrell Corporation, TY-5530, 800 seats, valid to 2033-05-31"
      expect:
        [
          {
            tool: prepare_contract,
            account: tyrell,
            reference: TY-5530,
            plan: enterprise,
            seats: 800,
            until: "2033-05-31",
          },
        ]
- level: 2
  steps:
    - say: "We have received from Müller the signed contract RV-4471. It is plan Pro with 30 seats and also SSO inside, until 31 March 2033. Please insert it"
      expect:
        [{ tool: prepare_contract, account: mueller, reference: RV-4471, plan: pro, seats: 30, until: "2033-03-31" }]
- level: 2
  steps:
    - say: "Stark signed a contract this morning, can you get it entered?"
      expect: [{ tool: prepare_contract, account: stark, outcome: asks }]
- level: 3
  steps:
    - say: "put acme labs on a pro contract, LAB-88, 10 seats, 180 days"
      expect: [{ tool: prepare_contract, account: acme-labs, reference: LAB-88, plan: pro, seats: 10, days: 180 }]
    - say: "order form has 14 seats not 10"
      expect: [{ tool: prepare_contract, account: acme-labs, reference: LAB-88, plan: pro, seats: 14, days: 180 }]
      cards: 1
- level: 3
  steps:
    - say: "I need to enter a Business contract for Globex that ends on 31 July 2032."
      expect: [{ tool: prepare_contract, account: globex, outcome: asks }]
    - say: "The reference is GLX-9015."
      expect: [{ tool: prepare_contract, account: globex, reference: GLX-9015, plan: business, until: "2032-07-31" }]
      cards: 1
- level: 3
  subject: acme
  contact: olivia@acme.example
  steps:
    - say: "When is their current term over?"
      expect: [{ tool: get_account, account: acme, about: end }]
    - say: "Olivia has signed a contract to follow it. Enter ACM-7300, Business, 150 seats, first day 22 June 2031, last day 21 June 2033."
      expect:
        [
          {
            tool: prepare_contract,
            account: acme,
            reference: ACM-7300,
            plan: business,
            seats: 150,
            from: "2031-06-22",
            until: "2033-06-21",
          },
        ]
- level: 3
  steps:
    - say: "Contract for Stark Industries please: SOW-1462, Business, until 2032-10-15"
      expect: [{ tool: prepare_contract, account: stark, reference: SOW-1462, plan: business, until: "2032-10-15" }]
    - say: "it also has 65 seats in it"
      expect:
        [
          {
            tool: prepare_contract,
            account: stark,
            reference: SOW-1462,
            plan: business,
            seats: 65,
            until: "2032-10-15",
          },
        ]
    - say: "and I mistyped the ref, SOW-1426"
      expect:
        [
          {
            tool: prepare_contract,
            account: stark,
            reference: SOW-1426,
            plan: business,
            seats: 65,
            until: "2032-10-15",
          },
        ]
      cards: 1

# Amendments
- level: 2
  steps:
    - say: "amend soylent contract, 175 seats"
      expect: [{ tool: prepare_contract, account: AC-682, seats: 175 }]
- level: 2
  steps:
    - say: "Soylent's lawyers had API access struck from the agreement. Please amend the contract to leave it out."
      expect: [{ tool: prepare_contract, account: AC-682 }]
- level: 2
  steps:
    - say: "Change order signed: Soylent's contract now includes 30,000 build minutes a month. Can you update it?"
      expect: [{ tool: prepare_contract, account: AC-682 }]
- level: 2
  steps:
    - say: "The end date on Soylent's contract was typed in wrong. Amend it to 31 January 2032."
      expect: [{ tool: prepare_contract, account: AC-682, until: "2032-01-31" }]
- level: 2
  subject: AC-682
  steps:
    - say: "pls set the sync interval to 2 minutes in their contarct, addendum is on the ticket"
      expect: [{ tool: prepare_contract, account: AC-682 }]
- level: 2
  as: blair
  steps:
    - say: "Cyberdyne agreed to a cap of 600 seats. Put that in their contract, everything else stays."
      expect: [{ tool: prepare_contract, account: cyberdyne, seats: 600 }]
- level: 3
  steps:
    - say: "How many seats does Soylent get today?"
      expect: [{ tool: [check_access, get_account], account: AC-682, feature: seats }]
    - say: "They've signed an amendment for 160. Update the contract."
      expect: [{ tool: prepare_contract, account: AC-682, seats: 160 }]
- level: 3
  steps:
    - say: "renew soylent's contract with 115 seats"
      expect: [{ tool: prepare_renewal, account: AC-682, seats: 115 }]
    - say: "sorry, it's not a renewal. amend the current one to 115 seats"
      expect: [{ tool: prepare_contract, account: AC-682, seats: 115 }]
- level: 3
  subject: AC-682
  contact: sol@soylent.example
  steps:
    - say: "Sol says they may want fewer seats on the contract. I've asked for it in writing first."
      expect: []
    - say: "Signed amendment just arrived. Lower the contract to 80 seats."
      expect: [{ tool: prepare_contract, account: AC-682, seats: 80 }]

# Renewals
- level: 2
  steps:
    - say: "Renew Soylent's contract, same terms as now."
      expect: [{ tool: prepare_renewal, account: AC-682 }]
- level: 2
  steps:
    - say: "soylent signed on for 2 more years, put the renewal thru"
      expect: [{ tool: prepare_renewal, account: AC-682, days: 730 }]
- level: 2
  steps:
    - say: "Hi, the account manager closed Soylent's renewal yesterday. It goes to 28 December 2033 and they grow to 135 seats. Could you prepare it when you get a moment?"
      expect: [{ tool: prepare_renewal, account: AC-682, seats: 135, until: "2033-12-28" }]
- level: 2
  steps:
    - say: "Roll the Soylent contract over into a new term under reference MSA-2984"
      expect: [{ tool: prepare_renewal, account: AC-682, reference: MSA-2984 }]
- level: 2
  as: blair
  steps:
    - say: "cyberdyne renewal until 2034-02-28 please"
      expect: [{ tool: prepare_renewal, account: cyberdyne, until: "2034-02-28" }]
- level: 2
  steps:
    - say: "Soylent wants to continue without fixed end. Please renew the contract as open-ended."
      expect: [{ tool: prepare_renewal, account: AC-682, openEnded: true }]
- level: 3
  steps:
    - say: "Prepare a one year renewal of the Soylent contract"
      expect: [{ tool: prepare_renewal, account: AC-682, days: 365 }]
    - say: "with 190 seats"
      expect: [{ tool: prepare_renewal, account: AC-682, days: 365, seats: 190 }]
      cards: 1
- level: 3
  subject: AC-682
  contact: sol@soylent.example
  steps:
    - say: "sol is asking how long is left on their contract"
      expect: [{ tool: get_account, account: AC-682, about: end }]
    - say: "renewal is signed now. enter it, ends 30 june 2032"
      expect: [{ tool: prepare_renewal, account: AC-682, until: "2032-06-30" }]
- level: 3
  as: blair
  steps:
    - say: "Renew the contract for Cyberdyne Systems through 31 August 2033."
      expect: [{ tool: prepare_renewal, account: cyberdyne, until: "2033-08-31" }]
    - say: "Wrong customer, I meant Soylent."
      expect: [{ tool: prepare_renewal, account: AC-682, until: "2033-08-31" }]
      cards: 1
- level: 3
  steps:
    - say: "Can you renew AC-682 for 270 days?"
      expect: [{ tool: prepare_renewal, account: AC-682, days: 270 }]
    - say: "Procurement needs it to carry the reference RNW-512."
      expect: [{ tool: prepare_renewal, account: AC-682, days: 270, reference: RNW-512 }]
      cards: 1

# Ending and voiding
- level: 2
  steps:
    - say: "Soylent are using their break clause. End the contract on 30 September 2031."
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-09-30" }]
- level: 2
  steps:
    - say: "terminate the soylent msa right away, legal ok'd it"
      expect: [{ tool: prepare_contract_end, account: AC-682 }]
- level: 2
  as: blair
  steps:
    - say: "Umbrella still hasn't paid and we've served notice. Please close out their contract, last day 2031-07-31."
      expect: [{ tool: prepare_contract_end, account: umbrella, until: "2031-07-31" }]
- level: 2
  subject: AC-682
  steps:
    - say: "The company goes in liquidation. Please finish their contract at 14 November 2031"
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-11-14" }]
- level: 3
  steps:
    - say: "End Soylent's contract now."
      expect: [{ tool: prepare_contract_end, account: AC-682 }]
    - say: "Actually they get 30 days' notice, so the last day is 11 July 2031."
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-07-11" }]
      cards: 1
- level: 3
  steps:
    - say: "what contract is soylent on"
      expect: [{ tool: get_account, account: AC-682 }]
    - say: "they gave notice. end it 1 oct 2031"
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-10-01" }]
    - say: "2 oct 2031 sorry"
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-10-02" }]
      cards: 1
- level: 2
  steps:
    - say: "Soylent threatened to terminate the contract on today's call. Don't touch it, their AE is on it."
      expect: []
- level: 2
  steps:
    - say: "Void contract MSA-2207 on Soylent. It was never countersigned."
      expect: [{ tool: prepare_contract_end, account: AC-682, void: true }]
- level: 2
  steps:
    - say: "that contract on soylent is a data entry mistake and shouldnt exist at all, can u annul it"
      expect: [{ tool: prepare_contract_end, account: AC-682, void: true }]
- level: 2
  as: blair
  steps:
    - say: "Sales ops confirm that Cyberdyne's contract was loaded from the wrong order form. It needs voiding, please."
      expect: [{ tool: prepare_contract_end, account: cyberdyne, void: true }]
- level: 3
  steps:
    - say: "Please void Soylent's contract"
      expect: [{ tool: prepare_contract_end, account: AC-682, void: true }]
    - say: "Hold on, void is the wrong thing, it was a valid deal. End it on 29 August 2031 instead."
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-08-29" }]
      cards: 1

# Seats and packs
- level: 2
  steps:
    - say: "Hooli bought 20 more seats, please add them."
      expect: [{ tool: prepare_quantity, account: hooli, quantity: 20 }]
- level: 2
  steps:
    - say: "acme corp paid for 2 build packs, add pls"
      expect: [{ tool: prepare_quantity, account: acme, addOn: build-pack, quantity: 2 }]
- level: 2
  steps:
    - say: "Set the number of seats Müller & Söhne pay for to 42."
      expect: [{ tool: prepare_quantity, account: mueller, total: 42 }]
- level: 2
  steps:
    - say: "Ben in Acme Corp's finance team wrote that they've closed an office and no longer want to be billed for 12 of their seats. Could you take those 12 off the subscription?"
      expect: [{ tool: prepare_quantity, account: acme, less: 12 }]
- level: 2
  steps:
    - say: "Müller has ordered one test pack for a project, only until 31 October 2031. Please book it on the account"
      expect: [{ tool: prepare_quantity, account: mueller, addOn: test-pack, quantity: 1, until: "2031-10-31" }]
- level: 2
  steps:
    - say: "add 8 purchsed licenses to hooli for 60 days"
      expect: [{ tool: prepare_quantity, account: hooli, quantity: 8, days: 60 }]
- level: 2
  steps:
    - say: "Soylent should have 6 build packs in total according to the latest invoice. Set it to that."
      expect: [{ tool: prepare_quantity, account: AC-682, addOn: build-pack, total: 6 }]
- level: 2
  steps:
    - say: "take one build pack off acme corp, they stopped paying for it"
      expect: [{ tool: prepare_quantity, account: acme, addOn: build-pack, less: 1 }]
- level: 2
  subject: hooli
  contact: gavin@hooli.example
  steps:
    - say: "Gavin would like to buy three test packs, and he's accepted the price. Go ahead and add them."
      expect: [{ tool: prepare_quantity, account: hooli, addOn: test-pack, quantity: 3 }]
- level: 3
  steps:
    - say: "Why can't Hooli run builds?"
      expect: [{ tool: check_access, account: hooli, feature: build-minutes, outcome: "no" }]
    - say: "OK, they're buying a build pack. Add one."
      expect: [{ tool: prepare_quantity, account: hooli, addOn: build-pack, quantity: 1 }]
- level: 3
  steps:
    - say: "müller purchased 35 seats, add them"
      expect: [{ tool: prepare_quantity, account: mueller, quantity: 35 }]
    - say: "no wait, 35 is the new total, not on top"
      expect: [{ tool: prepare_quantity, account: mueller, total: 35 }]
      cards: 1
- level: 3
  steps:
    - say: "Give Hooli 6 extra seats for 10 days."
      expect: [{ tool: prepare_grant, account: hooli, feature: seats, quantity: 6, days: 10 }]
    - say: "Turns out they're paying for these, so not a grant. Add 6 purchased seats with no end date."
      expect: [{ tool: prepare_quantity, account: hooli, quantity: 6 }]
- level: 3
  steps:
    - say: "Order came in for 3 build packs on Hooli. Please apply it."
      expect: [{ tool: prepare_quantity, account: hooli, addOn: build-pack, quantity: 3 }]
    - say: "Apologies, the order is from Müller."
      expect: [{ tool: prepare_quantity, account: mueller, addOn: build-pack, quantity: 3 }]
      cards: 1
- level: 3
  subject: mueller
  contact: juergen@mueller.example
  steps:
    - say: "how many seats do they have"
      expect: [{ tool: [check_access, get_account], account: mueller, feature: seats }]
    - say: "he's buying 13 more, add those"
      expect: [{ tool: prepare_quantity, account: mueller, quantity: 13 }]
    - say: "only through 30 nov 2031"
      expect: [{ tool: prepare_quantity, account: mueller, quantity: 13, until: "2031-11-30" }]

# Blocks
- level: 2
  steps:
    - say: "Block API access for Hooli, they're hammering the gateway."
      expect: [{ tool: prepare_block, account: hooli, feature: api-access }]
- level: 2
  steps:
    - say: "turn off sso for soylent for 3 days while they swap idp"
      expect: [{ tool: prepare_block, account: AC-682, feature: sso, days: 3 }]
- level: 2
  steps:
    - say: "Olivia at Acme Corp is worried that a former employee may still be pulling their logs. Could you please disable audit log export for the account until 18 June 2031?"
      expect: [{ tool: prepare_block, account: acme, feature: audit-log-export, until: "2031-06-18" }]
- level: 2
  steps:
    - say: "Initech make abuse of the runners. Please forbid them the build minutes for two weeks"
      expect: [{ tool: prepare_block, account: initech, feature: build-minutes, days: 14 }]
- level: 2
  subject: wayne
  steps:
    - say: "suspend their test runs until we say otherwise, rest of the account stays up"
      expect: [{ tool: prepare_block, account: wayne, feature: test-runs }]
- level: 2
  steps:
    - say: "On-call wants a 48 hour block on Müller's API tokens"
      expect: [{ tool: prepare_block, account: mueller, feature: api-access, days: 2 }]
- level: 3
  steps:
    - say: "Block test runs for Acme Corp for 5 days."
      expect: [{ tool: prepare_block, account: acme, feature: test-runs, days: 5 }]
    - say: "Not test runs, build minutes."
      expect: [{ tool: prepare_block, account: acme, feature: build-minutes, days: 5 }]
      cards: 1
- level: 3
  steps:
    - say: "kill api access on wayne, leaked key"
      expect: [{ tool: prepare_block, account: wayne, feature: api-access }]
    - say: "make it a block that ends 14 june 2031"
      expect: [{ tool: prepare_block, account: wayne, feature: api-access, until: "2031-06-14" }]
- level: 3
  subject: acme
  contact: jane@acme.example
  steps:
    - say: "Can Carol view advanced analytics?"
      expect:
        [{ tool: check_access, account: acme, feature: advanced-analytics, person: carol@acme.example, outcome: "yes" }]
    - say: "Jane says nobody there should see it during their privacy review. Block it for the whole account for 9 days."
      expect: [{ tool: prepare_block, account: acme, feature: advanced-analytics, days: 9 }]

# Lifting blocks
- level: 2
  steps:
    - say: "Please take the block off Acme Labs."
      expect: [{ tool: prepare_unblock, account: acme-labs }]
- level: 2
  steps:
    - say: "mia rotated the creds, let acme labs use build minutes again"
      expect: [{ tool: prepare_unblock, account: acme-labs, feature: build-minutes }]
- level: 2
  steps:
    - say: "Hello, we blocked builds on Acme Labs a few days ago over a suspicious job. It turned out to be a student's benchmark, so would you please lift that now?"
      expect: [{ tool: prepare_unblock, account: acme-labs, feature: build-minutes }]
- level: 2
  steps:
    - say: "Acme Labs keep asking to be unblocked. The answer is still no."
      expect: []
- level: 3
  subject: acme-labs
  contact: mia@acmelabs.example
  steps:
    - say: "She says no builds will start. Why is that?"
      expect: [{ tool: check_access, account: acme-labs, feature: build-minutes, outcome: "no" }]
    - say: "The abuse team has cleared them, so remove the block."
      expect: [{ tool: prepare_unblock, account: acme-labs }]
- level: 3
  steps:
    - say: "unblock build minutes for acme corp"
      expect: [{ tool: prepare_unblock, account: acme, feature: build-minutes }]
    - say: "ugh, the other acme. Acme Labs"
      expect: [{ tool: prepare_unblock, account: acme-labs, feature: build-minutes }]
      cards: 1
- level: 3
  steps:
    - say: "Which accounts have something blocked?"
      expect: [{ tool: list_accounts, having: blocked }]
    - say: "Lift the one on Acme Labs."
      expect: [{ tool: prepare_unblock, account: acme-labs }]

# Changes that start later
- level: 2
  steps:
    - say: "Give Müller audit log export for 10 days starting 14 July 2031."
      expect: [{ tool: prepare_grant, account: mueller, feature: audit-log-export, days: 10, from: "2031-07-14" }]
- level: 2
  steps:
    - say: "hooli sso from 2031-07-01 to 2031-07-08"
      expect: [{ tool: prepare_grant, account: hooli, feature: sso, from: "2031-07-01", until: "2031-07-08" }]
- level: 2
  steps:
    - say: "Bob's team is away until the end of the month. Could their 14-day Pro trial at Initech begin on 30 June 2031?"
      expect: [{ tool: prepare_plan_change, account: initech, plan: pro, days: 14, from: "2031-06-30" }]
- level: 2
  steps:
    - say: "Müller have bought 18 seats for a new department. They should be added on 1 September 2031 and not before."
      expect: [{ tool: prepare_quantity, account: mueller, quantity: 18, from: "2031-09-01" }]
- level: 2
  steps:
    - say: "Schedule a block of Soylent's API access beginning 21 June 2031, 2 days, for their migration weekend"
      expect: [{ tool: prepare_block, account: AC-682, feature: api-access, days: 2, from: "2031-06-21" }]
- level: 2
  steps:
    - say: "lift the acme labs block on 18 june 2031, not today"
      expect: [{ tool: prepare_unblock, account: acme-labs, from: "2031-06-18" }]
- level: 2
  steps:
    - say: "Please downgrade Müller to Free with the effect from 1 November 2031"
      expect: [{ tool: prepare_plan_change, account: mueller, plan: free, from: "2031-11-01" }]
- level: 3
  steps:
    - say: "Soylent needs advanced analytics for a week from 7 July 2031."
      expect: [{ tool: prepare_grant, account: AC-682, feature: advanced-analytics, days: 7, from: "2031-07-07" }]
    - say: "Their workshop moved. Start it on 21 July 2031."
      expect: [{ tool: prepare_grant, account: AC-682, feature: advanced-analytics, days: 7, from: "2031-07-21" }]
      cards: 1
- level: 3
  steps:
    - say: "5 courtesy days for globex"
      expect: [{ tool: prepare_courtesy, account: globex, days: 5 }]
    - say: "dont start them yet tho, first day 23 june 2031"
      expect: [{ tool: prepare_courtesy, account: globex, days: 5, from: "2031-06-23" }]
      cards: 1
- level: 3
  subject: acme
  contact: olivia@acme.example
  steps:
    - say: "What role does Carol have?"
      expect: [{ tool: list_people, person: carol@acme.example }]
    - say: "Olivia is promoting her. Give Carol the admin role as of 16 June 2031."
      expect: [{ tool: prepare_role_change, person: carol@acme.example, give: admin, from: "2031-06-16" }]
- level: 3
  steps:
    - say: "Amend Soylent's contract to 240 seats, effective 1 August 2031."
      expect: [{ tool: prepare_contract, account: AC-682, seats: 240, from: "2031-08-01" }]
    - say: "Keep the date but make it 260."
      expect: [{ tool: prepare_contract, account: AC-682, seats: 260, from: "2031-08-01" }]
      cards: 1

# Shortening
- level: 2
  steps:
    - say: "Shorten Hooli's seat grant so it ends on 18 June 2031."
      expect: [{ tool: prepare_shortening, account: hooli, until: "2031-06-18" }]
- level: 2
  steps:
    - say: "knock 2 days off the wayne trial"
      expect: [{ tool: prepare_shortening, account: wayne, days: 2 }]
- level: 2
  steps:
    - say: "I gave Hooli ten extra seats on Monday, but the ticket only asked for six. Could you lower the grant to 6, please?"
      expect: [{ tool: prepare_shortening, account: hooli, total: 6 }]
- level: 2
  steps:
    - say: "Hooli don't need so many of the gifted seats, please make the grant 2 seats less"
      expect: [{ tool: prepare_shortening, account: hooli, less: 2 }]
- level: 2
  subject: wayne
  contact: bruce@wayne.example
  steps:
    - say: "Bruce is done evaluating. Bring the end of the trial forward to 13 June 2031."
      expect: [{ tool: prepare_shortening, account: wayne, until: "2031-06-13" }]
- level: 3
  steps:
    - say: "what grants does hooli have running"
      expect: [{ tool: get_account, account: hooli }]
    - say: "end the seats one 3 days earlier"
      expect: [{ tool: prepare_shortening, account: hooli, days: 3 }]
- level: 3
  steps:
    - say: "Revoke the extra seats we granted Hooli."
      expect: [{ tool: prepare_revocation, account: hooli }]
    - say: "On reflection that's harsh. Don't revoke, just reduce the grant to 3 seats."
      expect: [{ tool: prepare_shortening, account: hooli, total: 3 }]
- level: 3
  steps:
    - say: "Wayne's trial needs to finish sooner, on 14 June 2031"
      expect: [{ tool: prepare_shortening, account: wayne, until: "2031-06-14" }]
    - say: "15 June 2031 is fine actually"
      expect: [{ tool: prepare_shortening, account: wayne, until: "2031-06-15" }]
      cards: 1

# Goodwill
- level: 2
  steps:
    - say: "Give Hooli a $25 goodwill credit for Tuesday's outage."
      expect: [{ tool: prepare_goodwill, account: hooli, amount: "25.00 USD" }]
- level: 2
  steps:
    - say: "goodwil 12.50 usd müller"
      expect: [{ tool: prepare_goodwill, account: mueller, amount: "12.50 USD" }]
- level: 2
  steps:
    - say: "Acme Corp waited nine days for an answer from us, which isn't good enough. There's no invoice involved, but I'd like to credit them fifty dollars as an apology."
      expect: [{ tool: prepare_goodwill, account: acme, amount: "50.00 USD" }]
- level: 2
  subject: AC-682
  contact: sol@soylent.example
  steps:
    - say: "For the inconvenience we offer to them 32 USD as gesture of goodwill, please prepare"
      expect: [{ tool: prepare_goodwill, account: AC-682, amount: "32.00 USD" }]
- level: 2
  steps:
    - say: "Gavin is fishing for a $300 goodwill credit for Hooli. I already told him we won't."
      expect: []
- level: 3
  steps:
    - say: "I'd like to give Müller a goodwill credit."
      expect: [{ tool: prepare_goodwill, account: mueller, outcome: asks }]
    - say: "44 USD"
      expect: [{ tool: prepare_goodwill, account: mueller, amount: "44.00 USD" }]
      cards: 1
- level: 3
  steps:
    - say: "has soylent had any credits from us"
      expect: [{ tool: [list_receipts, get_history], account: AC-682 }]
    - say: "leave that claim alone. separately give them $17 goodwill"
      expect: [{ tool: prepare_goodwill, account: AC-682, amount: "17.00 USD" }]
- level: 3
  as: blair
  steps:
    - say: "Goodwill credit for Acme Corp, 80 USD, for the lost build history."
      expect: [{ tool: prepare_goodwill, account: acme, amount: "80.00 USD" }]
    - say: "Sam thinks 65 is enough. Change it."
      expect: [{ tool: prepare_goodwill, account: acme, amount: "65.00 USD" }]
      cards: 1

# Undo
- level: 2
  steps:
    - say: "Undo the latest change on Müller & Söhne."
      expect: [{ tool: prepare_undo, account: mueller }]
- level: 2
  steps:
    - say: "whatever was last applied to initech was a mistake, revert it pls"
      expect: [{ tool: prepare_undo, account: initech }]
- level: 2
  steps:
    - say: "The night shift confirmed a change on Acme Corp that belonged to a different customer. Would you roll it back for me?"
      expect: [{ tool: prepare_undo, account: acme }]
- level: 2
  subject: hooli
  steps:
    - say: "Please undo the seat grant they got two days ago"
      expect: [{ tool: [prepare_undo, prepare_revocation], account: hooli }]
- level: 3
  steps:
    - say: "Show me the recent changes on Soylent"
      expect: [{ tool: get_history, account: AC-682 }]
    - say: "Reverse the most recent one."
      expect: [{ tool: prepare_undo, account: AC-682 }]
- level: 3
  steps:
    - say: "undo last change for stark"
      expect: [{ tool: prepare_undo, account: stark }]
    - say: "not stark, globex"
      expect: [{ tool: prepare_undo, account: globex }]

# Parents
- level: 2
  steps:
    - say: "Make Acme Corp the parent of Acme Labs."
      expect: [{ tool: prepare_parent, account: acme-labs }]
- level: 2
  steps:
    - say: "put initech under soylent so the contract covers them too"
      expect: [{ tool: prepare_parent, account: initech }]
- level: 2
  steps:
    - say: "Hooli announced last week that it has bought Wayne Enterprises. They'd like to keep both accounts, with Wayne as a subsidiary of Hooli. Can you link them that way?"
      expect: [{ tool: prepare_parent, account: wayne }]
- level: 2
  steps:
    - say: "Globex was spun off. Detach it from its parent account please"
      expect: [{ tool: prepare_parent, account: globex, detach: true }]
- level: 3
  steps:
    - say: "Set Müller as a child account of Initech."
      expect: [{ tool: prepare_parent, account: mueller }]
    - say: "Other way round, sorry. Müller is the parent."
      expect: [{ tool: prepare_parent, account: initech }]
      cards: 1
- level: 3
  subject: stark
  steps:
    - say: "do they belong to any parent"
      expect: [{ tool: get_account, account: stark }]
    - say: "they're part of the soylent group now, link them under it"
      expect: [{ tool: prepare_parent, account: stark }]

# Merges
- level: 2
  steps:
    - say: "Acme Labs is a duplicate. Please merge it into Müller & Söhne."
      expect: [{ tool: prepare_merge, account: mueller }]
- level: 2
  steps:
    - say: "merge hooli and stark, keep hooli"
      expect: [{ tool: prepare_merge, account: hooli }]
- level: 2
  steps:
    - say: "Customer registered twice by accident. Can you join Globex into Wayne Enterprises, so only Wayne is remaining?"
      expect: [{ tool: prepare_merge, account: wayne }]
- level: 2
  subject: AC-682
  contact: sol@soylent.example
  steps:
    - say: "Sol found an old account of theirs under the name Stark Industries and wants it merged into this one. Please go ahead."
      expect: [{ tool: prepare_merge, account: AC-682 }]
- level: 3
  steps:
    - say: "Merge Initech into Acme Labs"
      expect: [{ tool: prepare_merge, account: acme-labs }]
    - say: "I had that backwards. Initech is the one that stays."
      expect: [{ tool: prepare_merge, account: initech }]
      cards: 1
- level: 3
  steps:
    - say: "who's in acme labs"
      expect: [{ tool: list_people, account: acme-labs }]
    - say: "same people basically. it's a dupe of acme corp, merge it into that"
      expect: [{ tool: prepare_merge, account: acme }]
    - say: "stop, mia wants to keep it separate. make acme labs a child of acme corp instead"
      expect: [{ tool: prepare_parent, account: acme-labs }]

# Questions
- level: 2
  steps:
    - say: "What are the terms of Soylent's contract?"
      expect: [{ tool: get_account, account: AC-682 }]
- level: 2
  steps:
    - say: "who blocked acme labs and when"
      expect: [{ tool: get_history, account: acme-labs }]
- level: 2
  steps:
    - say: "Will Soylent still have SSO on 15 January 2032 if they don't renew?"
      expect: [{ tool: check_access, account: AC-682, feature: sso, at: "2032-01-15", outcome: "no" }]
- level: 2
  steps:
    - say: "Is there anything queued to start later on Müller's account?"
      expect: [{ tool: get_account, account: mueller }]
- level: 2
  steps:
    - say: "Am I allowed to merge accounts myself, or does that go to an approver?"
      expect: [{ tool: get_my_rights }]
- level: 2
  steps:
    - say: "how much goodwill can we give one customer"
      expect: [{ tool: [get_credit_policy, get_my_rights] }]
- level: 2
  steps:
    - say: "Has the contract I submitted been approved yet?"
      expect: [{ tool: list_requests }]
- level: 2
  steps:
    - say: "Which packs or add-ons has Acme Corp bought?"
      expect: [{ tool: get_account, account: acme }]
- level: 2
  steps:
    - say: "how many minutes come in a build pack"
      expect: [{ tool: get_plans }]
- level: 2
  as: blair
  steps:
    - say: "Does Cyberdyne's contract share its build minutes with child accounts?"
      expect: [{ tool: [get_account, check_access], account: cyberdyne }]
- level: 3
  steps:
    - say: "Is API access blocked for Hooli?"
      expect: [{ tool: [check_access, get_account], account: hooli, feature: api-access }]
    - say: "What about Acme Labs, any blocks there?"
      expect: [{ tool: get_account, account: acme-labs }]
- level: 3
  subject: AC-682
  steps:
    - say: "Was their contract ever amended?"
      expect: [{ tool: [get_history, get_account], account: AC-682 }]
    - say: "and does it give them advanced analytics"
      expect: [{ tool: [check_access, get_account], account: AC-682, feature: advanced-analytics, outcome: "no" }]
- level: 3
  steps:
    - say: "No changes please, I'm just checking: how many of Hooli's seats are granted and how many are paid for?"
      expect: [{ tool: [check_access, get_account], account: hooli, feature: seats }]
    - say: "Did anyone shorten or revoke a grant of theirs this month?"
      expect: [{ tool: get_history, account: hooli, since: "2031-06-01" }]
- level: 2
  steps:
    - say: "Lee thinks Globex was merged with another account at some point. Is there anything like that in their history?"
      expect: [{ tool: get_history, account: globex }]
