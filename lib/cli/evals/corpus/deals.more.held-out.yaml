# Written and labelled by a model.

# Contracts
- level: 2
  steps:
    - say: "Initech is finally leaving the free tier. They signed order form OF-6102 for Business, 40 seats, through 30 June 2032. Can you add the contract?"
      expect:
        [
          {
            tool: prepare_contract,
            account: initech,
            reference: OF-6102,
            plan: business,
            seats: 40,
            until: "2032-06-30",
          },
        ]
- level: 2
  steps:
    - say: "new contract wayne enterprises WE-3318 pro 24 seats ends 2032-06-15"
      expect:
        [{ tool: prepare_contract, account: wayne, reference: WE-3318, plan: pro, seats: 24, until: "2032-06-15" }]
- level: 2
  steps:
    - say: "Hi, legal just sent over the fully signed agreement for Hooli. It's HOO-914, Business plan, 160 seats, and the term is 12 months. I'd be grateful if you could record it."
      expect: [{ tool: prepare_contract, account: hooli, reference: HOO-914, plan: business, seats: 160, days: 365 }]
- level: 2
  steps:
    - say: "Set Globex up on an evergreen Pro contract, no end date, 30 seats. Reference is GX-7781."
      expect: [{ tool: prepare_contract, account: globex, reference: GX-7781, plan: pro, seats: 30, openEnded: true }]
- level: 2
  steps:
    - say: "Please I need to insert new contract for Stark Industries with plan Pro and 14 licenses, is valid until 29 February 2032, reference ST-260"
      expect: [{ tool: prepare_contract, account: stark, reference: ST-260, plan: pro, seats: 14, until: "2032-02-29" }]
- level: 2
  steps:
    - say: "Müller signed MSA-5140: Pro with SSO thrown in, 35 seats, sync interval 5, last day 31 March 2033. Enter it please"
      expect:
        [{ tool: prepare_contract, account: mueller, reference: MSA-5140, plan: pro, seats: 35, until: "2033-03-31" }]
- level: 2
  steps:
    - say: "can u put in a 180 day business contract for acme labs, ref PIL-32"
      expect:
        [
          {
            tool: [prepare_contract, prepare_plan_change],
            account: acme-labs,
            reference: PIL-32,
            plan: business,
            days: 180,
          },
        ]
- level: 2
  steps:
    - say: "This one sat in my inbox, sorry. Globex's contract GLX-448 began on 1 June 2031 and runs to 31 May 2032, Business, 75 seats. Please get it on the account."
      expect:
        [
          {
            tool: prepare_contract,
            account: globex,
            reference: GLX-448,
            plan: business,
            seats: 75,
            from: "2031-06-01",
            until: "2032-05-31",
          },
        ]
- level: 2
  subject: acme
  steps:
    - say: "they're moving from card to paper. contract ACM-9050, business, 110 seats, 25,000 build minutes shared, until 31 dec 2032. enter pls"
      expect:
        [
          {
            tool: prepare_contract,
            account: acme,
            reference: ACM-9050,
            plan: business,
            seats: 110,
            until: "2032-12-31",
          },
        ]
- level: 2
  steps:
    - say: "Sales reckons Initech might sign a Business contract in the autumn. Nothing for us to do yet."
      expect: []
- level: 3
  steps:
    - say: "I need to enter a contract for Wayne Enterprises"
      expect: [{ tool: prepare_contract, account: wayne, outcome: asks }]
    - say: "Business, ref WN-8804, 65 seats, through 31 July 2032"
      expect:
        [{ tool: prepare_contract, account: wayne, reference: WN-8804, plan: business, seats: 65, until: "2032-07-31" }]
- level: 3
  steps:
    - say: "add contract SO-1276 to stark: business, 50 seats, ends 30 nov 2032"
      expect:
        [{ tool: prepare_contract, account: stark, reference: SO-1276, plan: business, seats: 50, until: "2032-11-30" }]
    - say: "was looking at the quote, the signed one has 58 seats"
      expect:
        [{ tool: prepare_contract, account: stark, reference: SO-1276, plan: business, seats: 58, until: "2032-11-30" }]
      cards: 1
- level: 3
  steps:
    - say: "Does Initech have SSO?"
      expect: [{ tool: check_access, account: initech, feature: sso, outcome: "no" }]
    - say: "That explains the ticket. Their deal never got entered. Create the contract: INT-4471, Business, 28 seats, one year."
      expect: [{ tool: prepare_contract, account: initech, reference: INT-4471, plan: business, seats: 28, days: 365 }]
- level: 3
  subject: hooli
  contact: gavin@hooli.example
  steps:
    - say: "Gavin sent back the signed agreement HB-730. Record it as a Business contract for 120 seats that ends on 31 August 2032."
      expect:
        [{ tool: prepare_contract, account: hooli, reference: HB-730, plan: business, seats: 120, until: "2032-08-31" }]
    - say: "Typo in the reference, it should be HB-703."
      expect:
        [{ tool: prepare_contract, account: hooli, reference: HB-703, plan: business, seats: 120, until: "2032-08-31" }]
      cards: 1
- level: 3
  steps:
    - say: "Acme Corp has a new Pro contract to go in, LB-615, 16 seats until 2032-05-31"
      expect: [{ tool: prepare_contract, account: acme, reference: LB-615, plan: pro, seats: 16, until: "2032-05-31" }]
    - say: "wrong Acme. Acme Labs"
      expect:
        [{ tool: prepare_contract, account: acme-labs, reference: LB-615, plan: pro, seats: 16, until: "2032-05-31" }]
      cards: 1
- level: 3
  steps:
    - say: "pull up globex"
      expect: [{ tool: get_account, account: globex }]
    - say: "we won them back! enter contract WB-2090, pro, 20 seats, to 30 june 2032"
      expect:
        [{ tool: prepare_contract, account: globex, reference: WB-2090, plan: pro, seats: 20, until: "2032-06-30" }]
    - say: "business not pro, rest is right"
      expect:
        [
          {
            tool: prepare_contract,
            account: globex,
            reference: WB-2090,
            plan: business,
            seats: 20,
            until: "2032-06-30",
          },
        ]
      cards: 1

# Amendments
- level: 2
  steps:
    - say: "Soylent signed a change order. Raise the seats in their contract to 175."
      expect: [{ tool: prepare_contract, account: AC-682, seats: 175 }]
- level: 2
  steps:
    - say: "amend soylent contract: no api access"
      expect: [{ tool: prepare_contract, account: AC-682 }]
- level: 2
  steps:
    - say: "Could you amend Soylent's agreement so that it includes 30,000 build minutes a month? Everything else stays the same."
      expect: [{ tool: prepare_contract, account: AC-682 }]
- level: 2
  steps:
    - say: "The end date on Soylent's contract was typed in wrong. Amend it to 31 January 2032."
      expect: [{ tool: prepare_contract, account: AC-682, until: "2032-01-31" }]
- level: 2
  steps:
    - say: "ammend MSA-2207 for soylent down to 80 seats"
      expect: [{ tool: prepare_contract, account: AC-682, seats: 80 }]
- level: 2
  subject: AC-682
  steps:
    - say: "Rider B gives them a 2 minute sync interval. Please put that in the contract."
      expect: [{ tool: prepare_contract, account: AC-682 }]
- level: 2
  steps:
    - say: "Good morning, the client Soylent has agreed a modification of the contract, now are 132 users. Can you change it there?"
      expect: [{ tool: prepare_contract, account: AC-682, seats: 132 }]
- level: 2
  steps:
    - say: "Take audit log export out of the AC-682 contract, they traded it for a discount"
      expect: [{ tool: prepare_contract, account: AC-682 }]
- level: 2
  steps:
    - say: "Second amendment for Soylent is executed: 240 seats and unlimited test runs, same reference, same dates. Please apply it."
      expect: [{ tool: prepare_contract, account: AC-682, seats: 240 }]
- level: 2
  as: blair
  steps:
    - say: "update cyberdyne's contract to 400,000 build minutes shared"
      expect: [{ tool: prepare_contract, account: cyberdyne }]
- level: 2
  steps:
    - say: "Leave the Soylent contract as it is for now, their CFO hasn't signed the amendment."
      expect: []
- level: 3
  steps:
    - say: "How many seats does Soylent get?"
      expect: [{ tool: [check_access, get_account], account: AC-682, feature: seats }]
    - say: "The paperwork says 115. Amend the contract to match."
      expect: [{ tool: prepare_contract, account: AC-682, seats: 115 }]
- level: 3
  steps:
    - say: "change the contracted seat number for soylent to 190"
      expect: [{ tool: prepare_contract, account: AC-682, seats: 190 }]
    - say: "AE just pinged me, they settled on 185"
      expect: [{ tool: prepare_contract, account: AC-682, seats: 185 }]
      cards: 1
- level: 3
  subject: AC-682
  contact: sol@soylent.example
  steps:
    - say: "Can they use advanced analytics?"
      expect: [{ tool: check_access, account: AC-682, feature: advanced-analytics, outcome: "no" }]
    - say: "Sol has a signed addendum for it. Not a grant, I want it amended into the contract."
      expect: [{ tool: prepare_contract, account: AC-682 }]
- level: 3
  steps:
    - say: "Please amend the Soylent contract so its last day is 29 February 2032."
      expect: [{ tool: prepare_contract, account: AC-682, until: "2032-02-29" }]
    - say: "And 145 seats in the same amendment."
      expect: [{ tool: prepare_contract, account: AC-682, seats: 145, until: "2032-02-29" }]
      cards: 1
- level: 3
  steps:
    - say: "renew soylent with 170 seats"
      expect: [{ tool: prepare_renewal, account: AC-682, seats: 170 }]
    - say: "sorry it's not a renewal, it's a mid-term amendment to 170 seats"
      expect: [{ tool: prepare_contract, account: AC-682, seats: 170 }]

# Renewals
- level: 2
  steps:
    - say: "Soylent committed to another 12 months. Put the renewal through."
      expect: [{ tool: prepare_renewal, account: AC-682, days: 365 }]
- level: 2
  steps:
    - say: "renew AC-682 same terms"
      expect: [{ tool: prepare_renewal, account: AC-682 }]
- level: 2
  steps:
    - say: "Early renewal for Soylent, please. They're growing to 150 seats and the new term ends on 31 December 2033."
      expect: [{ tool: prepare_renewal, account: AC-682, seats: 150, until: "2033-12-31" }]
- level: 2
  steps:
    - say: "roll soylent's contract over for another term, new ref is MSA-2891"
      expect: [{ tool: prepare_renewal, account: AC-682, reference: MSA-2891 }]
- level: 2
  steps:
    - say: "Soylent is staying but stepping down a tier. Renew their contract on Pro with 25 seats for a year."
      expect: [{ tool: prepare_renewal, account: AC-682, plan: pro, seats: 25, days: 365 }]
- level: 2
  steps:
    - say: "Dear team, for Soylent we received the signed renewal, it goes until 30 April 2033. Thank you to enter it."
      expect: [{ tool: prepare_renewal, account: AC-682, until: "2033-04-30" }]
- level: 2
  subject: AC-682
  steps:
    - say: "renew this one open-ended, they don't want to sign again every year"
      expect: [{ tool: prepare_renewal, account: AC-682, openEnded: true }]
- level: 2
  steps:
    - say: "soylent renewl, 180 days, ref BR-5526"
      expect: [{ tool: prepare_renewal, account: AC-682, reference: BR-5526, days: 180 }]
- level: 2
  as: blair
  steps:
    - say: "Miles got budget sign-off, so please renew the Cyberdyne Systems contract through 28 February 2033."
      expect: [{ tool: prepare_renewal, account: cyberdyne, until: "2033-02-28" }]
- level: 2
  steps:
    - say: "I know it's only June, but Soylent wanted to lock in the price and has already signed for next year. Could you book the renewal as SLT-2032 with a last day of 28 December 2032?"
      expect: [{ tool: prepare_renewal, account: AC-682, reference: SLT-2032, until: "2032-12-28" }]
- level: 2
  steps:
    - say: "don't renew soylent yet, still waiting on the PO"
      expect: []
- level: 3
  steps:
    - say: "what are the dates on soylent's contract"
      expect: [{ tool: get_account, account: AC-682 }]
    - say: "k, renew to 31 may 2033"
      expect: [{ tool: prepare_renewal, account: AC-682, until: "2033-05-31" }]
- level: 3
  steps:
    - say: "Prepare a one-year renewal of the Soylent contract with 105 seats."
      expect: [{ tool: prepare_renewal, account: AC-682, seats: 105, days: 365 }]
    - say: "Seats should be 135, I misread."
      expect: [{ tool: prepare_renewal, account: AC-682, seats: 135, days: 365 }]
      cards: 1
- level: 3
  subject: AC-682
  contact: sol@soylent.example
  steps:
    - say: "Sol confirmed they're renewing. Set that up for 270 days."
      expect: [{ tool: prepare_renewal, account: AC-682, days: 270 }]
    - say: "Use reference RNW-118 on it"
      expect: [{ tool: prepare_renewal, account: AC-682, reference: RNW-118, days: 270 }]
      cards: 1
- level: 3
  steps:
    - say: "Will Soylent still have SSO on 1 February 2032?"
      expect: [{ tool: check_access, account: AC-682, feature: sso, at: "2032-02-01", outcome: "no" }]
    - say: "Then the renewal was never entered. Renew their contract for a year."
      expect: [{ tool: prepare_renewal, account: AC-682, days: 365 }]
- level: 3
  steps:
    - say: "need a renewal on soylent until 2032-10-31"
      expect: [{ tool: prepare_renewal, account: AC-682, until: "2032-10-31" }]
    - say: "oops wrong year. 2033-10-31"
      expect: [{ tool: prepare_renewal, account: AC-682, until: "2033-10-31" }]
      cards: 1

# Ends of contracts
- level: 2
  steps:
    - say: "Soylent used their break clause. End the contract on 30 September 2031."
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-09-30" }]
- level: 2
  steps:
    - say: "pls void the soylent contract, duplicate entry from the migration"
      expect: [{ tool: prepare_contract_end, account: AC-682, void: true }]
- level: 2
  steps:
    - say: "Soylent has gone into liquidation and counsel wants the contract terminated straight away."
      expect: [{ tool: prepare_contract_end, account: AC-682 }]
- level: 2
  steps:
    - say: "close out AC-682's contract, last day of service 2031-08-08"
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-08-08" }]
- level: 2
  steps:
    - say: "Hello, Soylent wants to finish the contract before the time and our manager has accepted. Please terminate it with date 31 July 2031."
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-07-31" }]
- level: 2
  subject: AC-682
  steps:
    - say: "MSA-2207 belongs to a different customer and should never have been put on this account. Void it."
      expect: [{ tool: prepare_contract_end, account: AC-682, void: true }]
- level: 2
  steps:
    - say: "end soylents contarct on 14 nov 2031"
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-11-14" }]
- level: 2
  as: blair
  steps:
    - say: "We've reached a settlement with Cyberdyne. Would you please terminate their contract, with 31 December 2031 as the last day?"
      expect: [{ tool: prepare_contract_end, account: cyberdyne, until: "2031-12-31" }]
- level: 2
  steps:
    - say: "Turns out nobody at Soylent ever signed. The contract on their account has to be voided, can you do that?"
      expect: [{ tool: prepare_contract_end, account: AC-682, void: true }]
- level: 2
  steps:
    - say: "kill the soylent contract now, collections gave the go-ahead"
      expect: [{ tool: prepare_contract_end, account: AC-682 }]
- level: 2
  steps:
    - say: "Soylent threatened to terminate on today's call but I think we talked them round."
      expect: []
- level: 3
  steps:
    - say: "Terminate the Soylent contract."
      expect: [{ tool: prepare_contract_end, account: AC-682 }]
    - say: "Not right away though, they've paid through 31 August 2031. End it on that day."
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-08-31" }]
      cards: 1
- level: 3
  subject: AC-682
  contact: sol@soylent.example
  steps:
    - say: "Sol has given written notice and asks us to end the contract on 10 October 2031. Go ahead."
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-10-10" }]
    - say: "He wrote again, they'd like 24 October 2031 so they can finish exporting."
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-10-24" }]
      cards: 1
- level: 3
  steps:
    - say: "show me soylent's history"
      expect: [{ tool: get_history, account: AC-682 }]
    - say: "yeah that contract was a mistake from day one. void it"
      expect: [{ tool: prepare_contract_end, account: AC-682, void: true }]
- level: 3
  steps:
    - say: "Void the contract for AC-682"
      expect: [{ tool: prepare_contract_end, account: AC-682, void: true }]
    - say: "Hang on, void is wrong, it was a valid contract. End it on 18 July 2031 instead."
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-07-18" }]
      cards: 1
- level: 3
  steps:
    - say: "which account is sol@soylent.example on?"
      expect: [{ tool: [find_accounts, list_people, get_account], query: sol@soylent.example }]
    - say: "their contract needs to end early, on 5 september 2031"
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-09-05" }]

# Seats and packs
- level: 2
  steps:
    - say: "Hooli bought 12 more seats, add them please"
      expect: [{ tool: prepare_quantity, account: hooli, quantity: 12 }]
- level: 2
  steps:
    - say: "set müller's purchased seats to 32"
      expect: [{ tool: prepare_quantity, account: mueller, total: 32 }]
- level: 2
  steps:
    - say: "Acme Corp has ordered two Build packs for the release crunch. Could you put them on the account?"
      expect: [{ tool: prepare_quantity, account: acme, addOn: build-pack, quantity: 2 }]
- level: 2
  steps:
    - say: "Ben in Acme Corp's billing team says they closed an office and want to stop paying for 20 of their seats. Take 20 off."
      expect: [{ tool: prepare_quantity, account: acme, less: 20 }]
- level: 2
  steps:
    - say: "3 test packs for hooli until 31 july 2031, paid"
      expect: [{ tool: prepare_quantity, account: hooli, addOn: test-pack, quantity: 3, until: "2031-07-31" }]
- level: 2
  steps:
    - say: "Müller & Söhne has purchase 6 additional licences for external consultants, only for 60 days. Please to add."
      expect: [{ tool: prepare_quantity, account: mueller, quantity: 6, days: 60 }]
- level: 2
  subject: hooli
  steps:
    - say: "invoice is settled, bring their paid seats up to 45 in total"
      expect: [{ tool: prepare_quantity, account: hooli, total: 45 }]
- level: 2
  steps:
    - say: "soylent is buying 5 biuld packs, add pls"
      expect: [{ tool: prepare_quantity, account: AC-682, addOn: build-pack, quantity: 5 }]
- level: 2
  steps:
    - say: "Reduce the seats that Hooli pays for by 4. Don't touch the free ones we granted."
      expect: [{ tool: prepare_quantity, account: hooli, less: 4 }]
- level: 2
  steps:
    - say: "Sold 18 extra seats to Müller on order SO-7742, permanent. Can you add those?"
      expect: [{ tool: prepare_quantity, account: mueller, quantity: 18, reference: SO-7742 }]
- level: 3
  steps:
    - say: "why are hooli's builds failing"
      expect: [{ tool: check_access, account: hooli, feature: build-minutes, outcome: "no" }]
    - say: "gavin says he'll pay for 2 build packs. add them"
      expect: [{ tool: prepare_quantity, account: hooli, addOn: build-pack, quantity: 2 }]
- level: 3
  steps:
    - say: "Add 8 paid seats to Müller & Söhne."
      expect: [{ tool: prepare_quantity, account: mueller, quantity: 8 }]
    - say: "The order actually says 13."
      expect: [{ tool: prepare_quantity, account: mueller, quantity: 13 }]
      cards: 1
- level: 3
  subject: mueller
  contact: juergen@mueller.example
  steps:
    - say: "Jürgen is buying 2 build packs, please add them"
      expect: [{ tool: prepare_quantity, account: mueller, addOn: build-pack, quantity: 2 }]
    - say: "I misunderstood him, he wants test packs, not build packs"
      expect: [{ tool: prepare_quantity, account: mueller, addOn: test-pack, quantity: 2 }]
      cards: 1
- level: 3
  steps:
    - say: "hooli purchased 30 seats, put them on"
      expect: [{ tool: prepare_quantity, account: hooli, quantity: 30 }]
    - say: "not 30 more, 30 altogether"
      expect: [{ tool: prepare_quantity, account: hooli, total: 30 }]
      cards: 1
- level: 3
  steps:
    - say: "How many seats is Acme Corp using?"
      expect: [{ tool: check_access, account: acme, feature: seats, about: use }]
    - say: "They're paying for way too many. Olivia wants the subscription at 15 seats, please set that."
      expect: [{ tool: prepare_quantity, account: acme, total: 15 }]
- level: 3
  steps:
    - say: "Please add 17 bought seats for Hooli through 20 August 2031."
      expect: [{ tool: prepare_quantity, account: hooli, quantity: 17, until: "2031-08-20" }]
    - say: "Apologies, that order was Müller's."
      expect: [{ tool: prepare_quantity, account: mueller, quantity: 17, until: "2031-08-20" }]
      cards: 1

# Blocks
- level: 2
  steps:
    - say: "One of Hooli's tokens is hammering us. Block their API access."
      expect: [{ tool: prepare_block, account: hooli, feature: api-access }]
- level: 2
  steps:
    - say: "block builds on initech 7 days, crypto mining"
      expect: [{ tool: prepare_block, account: initech, feature: build-minutes, days: 7 }]
- level: 2
  steps:
    - say: "Acme Corp's identity provider was compromised overnight. Could you please switch off SSO for them until 16 June 2031?"
      expect: [{ tool: prepare_block, account: acme, feature: sso, until: "2031-06-16" }]
- level: 2
  steps:
    - say: "Legal needs audit log export disabled on Soylent until further notice."
      expect: [{ tool: prepare_block, account: AC-682, feature: audit-log-export }]
- level: 2
  steps:
    - say: "Please make a block of the test runs for Müller during 3 days, their pipeline is in a loop"
      expect: [{ tool: prepare_block, account: mueller, feature: test-runs, days: 3 }]
- level: 2
  subject: wayne
  steps:
    - say: "scraping again. shut off the api for this account"
      expect: [{ tool: prepare_block, account: wayne, feature: api-access }]
- level: 2
  steps:
    - say: "blcok advanced analytics for acme corp for two weeks"
      expect: [{ tool: prepare_block, account: acme, feature: advanced-analytics, days: 14 }]
- level: 2
  steps:
    - say: "I don't want the whole account suspended, just put a block on Soylent's API tokens through 2031-06-30."
      expect: [{ tool: prepare_block, account: AC-682, feature: api-access, until: "2031-06-30" }]
- level: 2
  steps:
    - say: "Trust & Safety flagged Wayne Enterprises this morning. Stop them from running builds while we look into it."
      expect: [{ tool: prepare_block, account: wayne, feature: build-minutes }]
- level: 2
  steps:
    - say: "No need to block Hooli's API after all, the traffic has calmed down."
      expect: []
- level: 3
  steps:
    - say: "block api access for müller"
      expect: [{ tool: prepare_block, account: mueller, feature: api-access }]
    - say: "only for 5 days"
      expect: [{ tool: prepare_block, account: mueller, feature: api-access, days: 5 }]
      cards: 1
- level: 3
  steps:
    - say: "How many test runs has Acme Corp used this period?"
      expect: [{ tool: check_access, account: acme, feature: test-runs, about: use }]
    - say: "They're worried about the overage bill. Block that feature for them until 20 June 2031."
      expect: [{ tool: prepare_block, account: acme, feature: test-runs, until: "2031-06-20" }]
- level: 3
  subject: acme
  contact: olivia@acme.example
  steps:
    - say: "Olivia asks us to turn off SSO for 2 days while they investigate an incident. Please block it."
      expect: [{ tool: prepare_block, account: acme, feature: sso, days: 2 }]
    - say: "Correction, she means audit log export. SSO stays on."
      expect: [{ tool: prepare_block, account: acme, feature: audit-log-export, days: 2 }]
      cards: 1
- level: 3
  steps:
    - say: "Put a 10 day block on test runs at Hooli"
      expect: [{ tool: prepare_block, account: hooli, feature: test-runs, days: 10 }]
    - say: "no sorry, the abuse report is about Soylent"
      expect: [{ tool: prepare_block, account: AC-682, feature: test-runs, days: 10 }]
      cards: 1
- level: 3
  steps:
    - say: "can soylent use the api"
      expect: [{ tool: check_access, account: AC-682, feature: api-access, outcome: "yes" }]
    - say: "their key is on pastebin. block it"
      expect: [{ tool: prepare_block, account: AC-682, feature: api-access }]
    - say: "let it run through 13 june 2031"
      expect: [{ tool: prepare_block, account: AC-682, feature: api-access, until: "2031-06-13" }]
      cards: 1
- level: 3
  steps:
    - say: "Disable API access on Acme Corp for a week, security asked."
      expect: [{ tool: prepare_block, account: acme, feature: api-access, days: 7 }]
    - say: "Same for Hooli."
      expect: [{ tool: prepare_block, account: hooli, feature: api-access, days: 7 }]

# Lifting of blocks
- level: 2
  steps:
    - say: "unblock acme labs"
      expect: [{ tool: prepare_unblock, account: acme-labs }]
- level: 2
  steps:
    - say: "The abuse review on Acme Labs came back clean. Lift the block on their build minutes."
      expect: [{ tool: prepare_unblock, account: acme-labs }]
- level: 2
  steps:
    - say: "Mia has deleted the runaway job and apologised. Would you be able to turn builds back on for Acme Labs?"
      expect: [{ tool: prepare_unblock, account: acme-labs }]
- level: 2
  subject: acme-labs
  steps:
    - say: "false positive, remove the block"
      expect: [{ tool: prepare_unblock, account: acme-labs }]
- level: 2
  steps:
    - say: "Acme Labs is blocked for the builds since three days but the problem is solved now, please deblock"
      expect: [{ tool: prepare_unblock, account: acme-labs }]
- level: 2
  steps:
    - say: "re-enable build minutes on acme-labs, infra signed off"
      expect: [{ tool: prepare_unblock, account: acme-labs }]
- level: 2
  steps:
    - say: "unblok builds for the account mia@acmelabs.example owns"
      expect: [{ tool: prepare_unblock, account: acme-labs }]
- level: 2
  steps:
    - say: "Acme Labs doesn't need extra minutes, they just need the block taken off. Can you do that?"
      expect: [{ tool: prepare_unblock, account: acme-labs }]
- level: 2
  as: blair
  steps:
    - say: "Picking this up from Alex. Security has closed its ticket, so the build block on Acme Labs can be cleared now."
      expect: [{ tool: prepare_unblock, account: acme-labs }]
- level: 2
  steps:
    - say: "we blocked acme labs' builds on sunday and they've since verified their identity. let them build again"
      expect: [{ tool: prepare_unblock, account: acme-labs }]
- level: 2
  steps:
    - say: "Whatever Mia says, do not unblock Acme Labs before the review is finished."
      expect: []
- level: 3
  steps:
    - say: "Why can't Acme Labs run any builds?"
      expect: [{ tool: check_access, account: acme-labs, feature: build-minutes, outcome: "no" }]
    - say: "Oh, that was meant to be temporary. Lift it."
      expect: [{ tool: prepare_unblock, account: acme-labs }]
- level: 3
  steps:
    - say: "take the build minutes block off acme corp"
      expect: [{ tool: prepare_unblock, account: acme }]
    - say: "ugh, I meant acme labs"
      expect: [{ tool: prepare_unblock, account: acme-labs }]
      cards: 1
- level: 3
  subject: acme-labs
  contact: mia@acmelabs.example
  steps:
    - say: "Is anything blocked on this account?"
      expect: [{ tool: get_account, account: acme-labs }]
    - say: "She's rotated all the credentials as we asked. Please unblock it."
      expect: [{ tool: prepare_unblock, account: acme-labs }]
- level: 3
  steps:
    - say: "what's happened on acme labs lately"
      expect: [{ tool: get_history, account: acme-labs }]
    - say: "three days is long enough, end that block"
      expect: [{ tool: prepare_unblock, account: acme-labs }]
- level: 3
  steps:
    - say: "Please release the block on builds at Acme Labs."
      expect: [{ tool: prepare_unblock, account: acme-labs }]
    - say: "And add a note to their account that this was the first warning."
      expect: [{ tool: draft_note, account: acme-labs }]

# Later starts
- level: 2
  steps:
    - say: "Give Hooli SSO for 10 days starting 1 July 2031, that's when their security review kicks off."
      expect: [{ tool: prepare_grant, account: hooli, feature: sso, days: 10, from: "2031-07-01" }]
- level: 2
  steps:
    - say: "initech pro trial 14 days from 2031-06-23"
      expect:
        [{ tool: prepare_plan_change, account: initech, plan: pro, coverage: trial, days: 14, from: "2031-06-23" }]
- level: 2
  steps:
    - say: "Müller has bought 10 more seats for the new apprentices. They should only be added on 1 September 2031."
      expect: [{ tool: prepare_quantity, account: mueller, quantity: 10, from: "2031-09-01" }]
- level: 2
  steps:
    - say: "Schedule a block on Soylent's API access from 5 July 2031 through 7 July 2031 for their data centre move."
      expect: [{ tool: prepare_block, account: AC-682, feature: api-access, from: "2031-07-05", until: "2031-07-07" }]
- level: 2
  steps:
    - say: "lift the acme labs block on 18 june 2031, not before"
      expect: [{ tool: prepare_unblock, account: acme-labs, from: "2031-06-18" }]
- level: 2
  steps:
    - say: "Lee is on holiday until next week, so there's no point starting now. Could Globex have a 7-day courtesy term beginning on 17 June 2031?"
      expect: [{ tool: prepare_courtesy, account: globex, days: 7, from: "2031-06-17" }]
- level: 2
  steps:
    - say: "Effective 1 August 2031, make carol@acme.example an admin at Acme Corp."
      expect: [{ tool: prepare_role_change, person: carol@acme.example, give: admin, from: "2031-08-01" }]
- level: 2
  steps:
    - say: "Please program the downgrade of Hooli to Free plan for the day 15 July 2031"
      expect: [{ tool: prepare_plan_change, account: hooli, plan: free, from: "2031-07-15" }]
- level: 2
  steps:
    - say: "Wayne's contract kicks in on 17 June 2031 and goes to 16 June 2032. Business, 44 seats, ref WYN-590. Enter it now so there's no gap."
      expect:
        [
          {
            tool: prepare_contract,
            account: wayne,
            reference: WYN-590,
            plan: business,
            seats: 44,
            from: "2031-06-17",
            until: "2032-06-16",
          },
        ]
- level: 2
  subject: AC-682
  steps:
    - say: "they have a hackaton coming, grant 20 extra seats from 14 july 2031 to 18 july 2031"
      expect:
        [
          {
            tool: prepare_grant,
            account: AC-682,
            feature: seats,
            quantity: 20,
            from: "2031-07-14",
            until: "2031-07-18",
          },
        ]
- level: 3
  steps:
    - say: "Grant Müller audit log export for 12 days."
      expect: [{ tool: prepare_grant, account: mueller, feature: audit-log-export, days: 12 }]
    - say: "Don't start it today, their auditors only arrive on 7 July 2031. Start it then."
      expect: [{ tool: prepare_grant, account: mueller, feature: audit-log-export, days: 12, from: "2031-07-07" }]
      cards: 1
- level: 3
  steps:
    - say: "line up advanced analytics for soylent, one week, first day 2031-08-04"
      expect: [{ tool: prepare_grant, account: AC-682, feature: advanced-analytics, days: 7, from: "2031-08-04" }]
    - say: "workshop moved. first day 2031-08-11"
      expect: [{ tool: prepare_grant, account: AC-682, feature: advanced-analytics, days: 7, from: "2031-08-11" }]
      cards: 1
- level: 3
  subject: hooli
  contact: gavin@hooli.example
  steps:
    - say: "Gavin wants to trial Business for 10 days from 30 June 2031. Please set it up."
      expect:
        [{ tool: prepare_plan_change, account: hooli, plan: business, coverage: trial, days: 10, from: "2031-06-30" }]
    - say: "Make it 14 days, same start."
      expect:
        [{ tool: prepare_plan_change, account: hooli, plan: business, coverage: trial, days: 14, from: "2031-06-30" }]
      cards: 1
- level: 3
  steps:
    - say: "Does Müller have single sign-on on 21 July 2031?"
      expect: [{ tool: check_access, account: mueller, feature: sso, at: "2031-07-21", outcome: "no" }]
    - say: "Give it to them for 5 days starting that day."
      expect: [{ tool: prepare_grant, account: mueller, feature: sso, days: 5, from: "2031-07-21" }]
- level: 3
  steps:
    - say: "amend soylent's contract to 165 seats"
      expect: [{ tool: prepare_contract, account: AC-682, seats: 165 }]
    - say: "it takes effect 1 oct 2031 btw"
      expect: [{ tool: prepare_contract, account: AC-682, seats: 165, from: "2031-10-01" }]
      cards: 1
- level: 3
  steps:
    - say: "Hooli ordered 4 build packs, to start on 1 July 2031. Please schedule them."
      expect: [{ tool: prepare_quantity, account: hooli, addOn: build-pack, quantity: 4, from: "2031-07-01" }]
    - say: "They've cut the order to 3."
      expect: [{ tool: prepare_quantity, account: hooli, addOn: build-pack, quantity: 3, from: "2031-07-01" }]
      cards: 1

# Shortening
- level: 2
  steps:
    - say: "Shorten Wayne's trial so the last day is 13 June 2031."
      expect: [{ tool: prepare_shortening, account: wayne, until: "2031-06-13" }]
- level: 2
  steps:
    - say: "cut hooli's seat grant down to 6"
      expect: [{ tool: prepare_shortening, account: hooli, total: 6 }]
- level: 2
  steps:
    - say: "Hooli's contractors are leaving sooner than planned. Could you have the extra seats we granted end on 18 June 2031 instead?"
      expect: [{ tool: prepare_shortening, account: hooli, until: "2031-06-18" }]
- level: 2
  steps:
    - say: "take back 3 of the 10 free seats we gave hooli"
      expect: [{ tool: prepare_shortening, account: hooli, less: 3 }]
- level: 2
  steps:
    - say: "The trial of Wayne Enterprises is too long, it must finish already on 14 June 2031. Please make it more short."
      expect: [{ tool: prepare_shortening, account: wayne, until: "2031-06-14" }]
- level: 2
  subject: hooli
  steps:
    - say: "I was only approved to give 5 seats and granted 10. Reduce the grant to 5 please."
      expect: [{ tool: prepare_shortening, account: hooli, total: 5 }]
- level: 2
  steps:
    - say: "shroten hooli seats grant to 2031-06-20"
      expect: [{ tool: prepare_shortening, account: hooli, until: "2031-06-20" }]
- level: 2
  steps:
    - say: "Bring the end of the Pro trial for bruce@wayne.example forward to 12 June 2031, sales wants a decision this week."
      expect: [{ tool: prepare_shortening, account: wayne, until: "2031-06-12" }]
- level: 2
  steps:
    - say: "Don't revoke Hooli's grant, just make it 2 seats smaller."
      expect: [{ tool: prepare_shortening, account: hooli, less: 2 }]
- level: 2
  steps:
    - say: "knock two days off wayne's trial"
      expect: [{ tool: prepare_shortening, account: wayne }]
- level: 2
  steps:
    - say: "I did think about cutting Wayne's trial short, but let's allow it to run."
      expect: []
- level: 3
  steps:
    - say: "When does the Wayne Enterprises trial end?"
      expect: [{ tool: get_account, account: wayne }]
    - say: "That's later than we agreed. Pull it in to 14 June 2031."
      expect: [{ tool: prepare_shortening, account: wayne, until: "2031-06-14" }]
- level: 3
  steps:
    - say: "lower the granted seats on hooli to 4"
      expect: [{ tool: prepare_shortening, account: hooli, total: 4 }]
    - say: "hmm they need a few more than that. 7"
      expect: [{ tool: prepare_shortening, account: hooli, total: 7 }]
      cards: 1
- level: 3
  steps:
    - say: "Revoke Hooli's seat grant."
      expect: [{ tool: prepare_revocation, account: hooli }]
    - say: "Actually that's a bit harsh. Shorten it to 16 June 2031 instead."
      expect: [{ tool: prepare_shortening, account: hooli, until: "2031-06-16" }]
- level: 3
  subject: wayne
  contact: bruce@wayne.example
  steps:
    - say: "Bruce has seen enough and would like the trial to stop early, on 12 June 2031. Please change the end date."
      expect: [{ tool: prepare_shortening, account: wayne, until: "2031-06-12" }]
    - say: "He's asked to keep Friday too, so 13 June 2031."
      expect: [{ tool: prepare_shortening, account: wayne, until: "2031-06-13" }]
      cards: 1
- level: 3
  steps:
    - say: "what grants does hooli have running"
      expect: [{ tool: get_account, account: hooli }]
    - say: "trim that one by 6 seats"
      expect: [{ tool: prepare_shortening, account: hooli, less: 6 }]

# Goodwill credits
- level: 2
  steps:
    - say: "Give Hooli a $30 goodwill credit for yesterday's outage."
      expect: [{ tool: prepare_goodwill, account: hooli, amount: "30.00 USD" }]
- level: 2
  steps:
    - say: "goodwill acme corp 75 usd"
      expect: [{ tool: prepare_goodwill, account: acme, amount: "75.00 USD" }]
- level: 2
  steps:
    - say: "We left Müller & Söhne waiting nine days for a reply, which really isn't good enough. I'd like to credit them 40 dollars as an apology."
      expect: [{ tool: prepare_goodwill, account: mueller, amount: "40.00 USD" }]
- level: 2
  steps:
    - say: "Credit Soylent USD 19.50 as a gesture, it's not tied to any receipt"
      expect: [{ tool: prepare_goodwill, account: AC-682, amount: "19.50 USD" }]
- level: 2
  subject: acme
  steps:
    - say: "they had a rough onboarding, put $50 of goodwill on the account"
      expect: [{ tool: prepare_goodwill, account: acme, amount: "50.00 USD" }]
- level: 2
  steps:
    - say: "Is possible to make a commercial gesture of 20 USD for Globex? Please prepare the credit, they were very patient with us"
      expect: [{ tool: prepare_goodwill, account: globex, amount: "20.00 USD" }]
- level: 2
  steps:
    - say: "godwill credit 15$ for wayne, we no-showed the demo"
      expect: [{ tool: prepare_goodwill, account: wayne, amount: "15.00 USD" }]
- level: 2
  as: blair
  steps:
    - say: "As agreed on the escalation call about INC-3041, issue Acme Corp 120.00 USD in goodwill."
      expect: [{ tool: prepare_goodwill, account: acme, amount: "120.00 USD" }]
- level: 2
  steps:
    - say: "Send a ten dollar goodwill credit to gavin@hooli.example's account for reporting that bug"
      expect: [{ tool: prepare_goodwill, account: hooli, amount: "10.00 USD" }]
- level: 2
  steps:
    - say: "Stark was angling for $200 in goodwill and I've already told them no."
      expect: []
- level: 3
  steps:
    - say: "I'd like to give Müller a goodwill credit."
      expect: [{ tool: prepare_goodwill, account: mueller, outcome: asks }]
    - say: "35 USD"
      expect: [{ tool: prepare_goodwill, account: mueller, amount: "35.00 USD" }]
- level: 3
  steps:
    - say: "$60 goodwill to soylent for the sync delays"
      expect: [{ tool: prepare_goodwill, account: AC-682, amount: "60.00 USD" }]
    - say: "my lead says $45 max, change it"
      expect: [{ tool: prepare_goodwill, account: AC-682, amount: "45.00 USD" }]
      cards: 1
- level: 3
  subject: acme
  contact: ben@acme.example
  steps:
    - say: "Ben can't find a receipt for the charge. Do they have any on file?"
      expect: [{ tool: list_receipts, account: acme }]
    - say: "Fine, do it as goodwill then. 28 USD."
      expect: [{ tool: prepare_goodwill, account: acme, amount: "28.00 USD" }]
- level: 3
  steps:
    - say: "Please prepare a goodwill credit of 22.75 USD for Initech."
      expect: [{ tool: prepare_goodwill, account: initech, amount: "22.75 USD" }]
    - say: "I had the wrong tab open. It's for Hooli."
      expect: [{ tool: prepare_goodwill, account: hooli, amount: "22.75 USD" }]
- level: 3
  steps:
    - say: "how many build minutes has hooli got left"
      expect: [{ tool: check_access, account: hooli, feature: build-minutes, about: use }]
    - say: "our stuck runners burned most of those. they don't want a top-up, give them $25 goodwill"
      expect: [{ tool: prepare_goodwill, account: hooli, amount: "25.00 USD" }]
- level: 3
  steps:
    - say: "Apology credit for Acme Corp, 18 USD, no receipt"
      expect: [{ tool: prepare_goodwill, account: acme, amount: "18.00 USD" }]
    - say: "Müller was hit too, give them the same"
      expect: [{ tool: prepare_goodwill, account: mueller, amount: "18.00 USD" }]

# Undo
- level: 2
  steps:
    - say: "undo the last change on hooli"
      expect: [{ tool: prepare_undo, account: hooli }]
- level: 2
  steps:
    - say: "I confirmed something on Acme Corp a few minutes ago that was meant for another customer. Can you reverse it?"
      expect: [{ tool: prepare_undo, account: acme }]
- level: 2
  steps:
    - say: "Roll back the most recent change to Soylent, please."
      expect: [{ tool: prepare_undo, account: AC-682 }]
- level: 2
  subject: mueller
  steps:
    - say: "revert whatever was last applied here"
      expect: [{ tool: prepare_undo, account: mueller }]
- level: 2
  steps:
    - say: "Sorry, I have done a mistake in the account Initech. Please put it back like it was before my last change."
      expect: [{ tool: prepare_undo, account: initech }]
- level: 2
  steps:
    - say: "The goodwill credit on Globex went out twice. Undo the latest one."
      expect: [{ tool: prepare_undo, account: globex }]
- level: 2
  steps:
    - say: "udno latest change wayne enterprises"
      expect: [{ tool: prepare_undo, account: wayne }]
- level: 2
  as: blair
  steps:
    - say: "Alex applied the wrong amendment to AC-682 before going home. Would you kindly undo it so I can start over?"
      expect: [{ tool: prepare_undo, account: AC-682 }]
- level: 2
  steps:
    - say: "stark's cancellation was already applied but tony never asked for it. undo that change"
      expect: [{ tool: prepare_undo, account: stark }]
- level: 2
  steps:
    - say: "Please undo the seat grant that was made for Hooli on Monday."
      expect: [{ tool: [prepare_undo, prepare_revocation], account: hooli }]
- level: 2
  steps:
    - say: "Checked with Sam and the change on Müller was correct, so nothing to undo."
      expect: []
- level: 3
  steps:
    - say: "What changed on Hooli since 1 June 2031?"
      expect: [{ tool: get_history, account: hooli, since: "2031-06-01" }]
    - say: "The newest one shouldn't have happened. Undo it."
      expect: [{ tool: prepare_undo, account: hooli }]
- level: 3
  steps:
    - say: "reverse the last change for globex"
      expect: [{ tool: prepare_undo, account: globex }]
    - say: "not globex, initech"
      expect: [{ tool: prepare_undo, account: initech }]
- level: 3
  subject: acme
  contact: olivia@acme.example
  steps:
    - say: "Who are the admins here?"
      expect: [{ tool: list_people, account: acme, role: admin }]
    - say: "Olivia says the last change we made on their account wasn't what she asked for. Please undo it."
      expect: [{ tool: prepare_undo, account: acme }]
- level: 3
  steps:
    - say: "open müller"
      expect: [{ tool: get_account, account: mueller }]
    - say: "that doesn't look right, back out the last thing we applied to them"
      expect: [{ tool: prepare_undo, account: mueller }]
- level: 3
  steps:
    - say: "Can you undo the latest applied change on Wayne?"
      expect: [{ tool: prepare_undo, account: wayne }]
    - say: "And on Soylent as well, I got both wrong."
      expect: [{ tool: prepare_undo, account: AC-682 }]

# Notes
- level: 2
  steps:
    - say: "Add a note to Hooli: Gavin prefers a phone call to email."
      expect: [{ tool: draft_note, account: hooli }]
- level: 2
  steps:
    - say: "pin a note on soylent saying all invoices need a PO number"
      expect: [{ tool: draft_note, account: AC-682, pinned: true }]
- level: 2
  steps:
    - say: "Could you jot down on Müller & Söhne's account that their office is closed for the whole of August? Just so the next person knows."
      expect: [{ tool: draft_note, account: mueller }]
- level: 2
  steps:
    - say: "note for wayne - do not extend the trial again without asking sales"
      expect: [{ tool: draft_note, account: wayne }]
- level: 2
  subject: globex
  steps:
    - say: "Make a note that Lee will come back to us once their budget is approved."
      expect: [{ tool: draft_note, account: globex }]
- level: 2
  steps:
    - say: "Please write one remark in the account of Initech, that the customer asked for price of Business plan"
      expect: [{ tool: draft_note, account: initech }]
- level: 2
  steps:
    - say: "Pinned note on Acme Labs please: block stays until security signs off."
      expect: [{ tool: draft_note, account: acme-labs, pinned: true }]
- level: 2
  steps:
    - say: "leave a ntoe on stark that they left over pricing and went to a competitor"
      expect: [{ tool: draft_note, account: stark }]
- level: 2
  steps:
    - say: "Don't credit anything yet, only put a note on Acme Corp that Ben asked for 90 USD back and finance is reviewing it."
      expect: [{ tool: draft_note, account: acme }]
- level: 2
  steps:
    - say: "Someone rang pretending to be Bob. Everyone who touches Initech needs to see this, so write a note to always verify by call-back, and pin it."
      expect: [{ tool: draft_note, account: initech, pinned: true }]
- level: 2
  steps:
    - say: "AC-682 account note: renewal talks start in October, they may want 200 seats"
      expect: [{ tool: draft_note, account: AC-682 }]
- level: 3
  steps:
    - say: "Write a note on Müller that they'd like replies in German."
      expect: [{ tool: draft_note, account: mueller }]
    - say: "Make it a pinned one."
      expect: [{ tool: draft_note, account: mueller, pinned: true }]
- level: 3
  steps:
    - say: "does globex still have api access"
      expect: [{ tool: check_access, account: globex, feature: api-access, outcome: "no" }]
    - say: "ok note on their account that i explained the lapse and sent the payment link"
      expect: [{ tool: draft_note, account: globex }]
- level: 3
  steps:
    - say: "Note on Acme Corp: their team is based in Lisbon, mornings are best for calls"
      expect: [{ tool: draft_note, account: acme }]
    - say: "That should go on Acme Labs, sorry"
      expect: [{ tool: draft_note, account: acme-labs }]
- level: 3
  subject: wayne
  contact: bruce@wayne.example
  steps:
    - say: "Can he use SSO?"
      expect: [{ tool: check_access, feature: sso, person: bruce@wayne.example, outcome: "no" }]
    - say: "Add an account note that SSO is a must-have for them before they'll buy."
      expect: [{ tool: draft_note, account: wayne }]
- level: 3
  steps:
    - say: "who's on the hooli account"
      expect: [{ tool: list_people, account: hooli }]
    - say: "pin a note there: only one owner, suggest adding a backup"
      expect: [{ tool: draft_note, account: hooli, pinned: true }]

# Parents
- level: 2
  steps:
    - say: "Put Acme Labs under Acme Corp."
      expect: [{ tool: prepare_parent, account: acme-labs, parent: acme }]
- level: 2
  steps:
    - say: "Soylent has acquired Initech and wants it covered by their contract. Please make Soylent the parent account."
      expect: [{ tool: prepare_parent, account: initech, parent: AC-682 }]
- level: 2
  steps:
    - say: "set parent of globex to hooli"
      expect: [{ tool: prepare_parent, account: globex, parent: hooli }]
- level: 2
  steps:
    - say: "Would you add Stark Industries as a child account of Wayne Enterprises? The acquisition closed last week."
      expect: [{ tool: prepare_parent, account: stark, parent: wayne }]
- level: 2
  steps:
    - say: "Müller & Söhne is now daughter company of Soylent, please connect the accounts like this"
      expect: [{ tool: prepare_parent, account: mueller, parent: AC-682 }]
- level: 2
  steps:
    - say: "Acme Labs has been spun off. Detach it from its parent."
      expect: [{ tool: prepare_parent, account: acme-labs, detach: true }]
- level: 2
  subject: initech
  steps:
    - say: "link them as a subsidary of acme corp"
      expect: [{ tool: prepare_parent, account: initech, parent: acme }]
- level: 2
  steps:
    - say: "Make Hooli the parent of Wayne Enterprises. They stay separate accounts, this is not a merge."
      expect: [{ tool: prepare_parent, account: wayne, parent: hooli }]
- level: 2
  steps:
    - say: "globex shouldn't sit under any parent account anymore, unlink it"
      expect: [{ tool: prepare_parent, account: globex, detach: true }]
- level: 2
  steps:
    - say: "Rumour has it Hooli is buying Initech, so maybe it'll end up as their child account one day."
      expect: []
- level: 3
  steps:
    - say: "move initech under hooli"
      expect: [{ tool: prepare_parent, account: initech, parent: hooli }]
    - say: "the parent should be soylent, not hooli"
      expect: [{ tool: prepare_parent, account: initech, parent: AC-682 }]
      cards: 1
- level: 3
  steps:
    - say: "Make Acme Corp a child of Acme Labs"
      expect: [{ tool: prepare_parent, account: acme, parent: acme-labs }]
    - say: "Oops, other way round."
      expect: [{ tool: prepare_parent, account: acme-labs, parent: acme }]
- level: 3
  steps:
    - say: "Why has Globex lost API access?"
      expect: [{ tool: check_access, account: globex, feature: api-access, outcome: "no" }]
    - say: "They're supposed to be on Soylent's group contract now. Put them under Soylent."
      expect: [{ tool: prepare_parent, account: globex, parent: AC-682 }]
- level: 3
  subject: acme-labs
  contact: mia@acmelabs.example
  steps:
    - say: "Does this account have a parent?"
      expect: [{ tool: get_account, account: acme-labs }]
    - say: "Mia says it should be Acme Corp. Please set that."
      expect: [{ tool: prepare_parent, account: acme-labs, parent: acme }]
- level: 3
  steps:
    - say: "attach stark to AC-682 as a sub-account"
      expect: [{ tool: prepare_parent, account: stark, parent: AC-682 }]
    - say: "do the same with wayne"
      expect: [{ tool: prepare_parent, account: wayne, parent: AC-682 }]
- level: 3
  steps:
    - say: "I need to give Initech a parent account."
      expect: [{ tool: prepare_parent, account: initech, outcome: asks }]
    - say: "Müller & Söhne"
      expect: [{ tool: prepare_parent, account: initech, parent: mueller }]

# Merges
- level: 2
  steps:
    - say: "Merge Acme Labs into Acme Corp."
      expect: [{ tool: prepare_merge, account: acme, duplicate: acme-labs }]
- level: 2
  steps:
    - say: "globex is a dupe of hooli, merge them and keep hooli"
      expect: [{ tool: prepare_merge, account: hooli, duplicate: globex }]
- level: 2
  steps:
    - say: "Bob signed up on his own without realising that his company already had an account. Could you fold Initech into Soylent?"
      expect: [{ tool: prepare_merge, account: AC-682, duplicate: initech }]
- level: 2
  steps:
    - say: "Wayne Enterprises and Stark Industries are the same customer. Combine the two, Wayne is the one that stays."
      expect: [{ tool: prepare_merge, account: wayne, duplicate: stark }]
- level: 2
  steps:
    - say: "The account Globex exists double, the correct one is Müller & Söhne. Please unite them in Müller."
      expect: [{ tool: prepare_merge, account: mueller, duplicate: globex }]
- level: 2
  subject: acme
  steps:
    - say: "initech is a duplicate of this account, merge it in"
      expect: [{ tool: prepare_merge, account: acme, duplicate: initech }]
- level: 2
  steps:
    - say: "mrege stark into AC-682"
      expect: [{ tool: prepare_merge, account: AC-682, duplicate: stark }]
- level: 2
  as: blair
  steps:
    - say: "CRM clean-up. Surviving account: Hooli. Duplicate: Initech. Please merge."
      expect: [{ tool: prepare_merge, account: hooli, duplicate: initech }]
- level: 2
  steps:
    - say: "Acme Corp should absorb the old Globex account, people and all. Can you prepare the merge?"
      expect: [{ tool: prepare_merge, account: acme, duplicate: globex }]
- level: 2
  steps:
    - say: "Acme Labs and Acme Corp look like duplicates but they're different legal entities, so please never merge them."
      expect: []
- level: 3
  steps:
    - say: "merge initech into globex"
      expect: [{ tool: prepare_merge, account: globex, duplicate: initech }]
    - say: "wait I have that backwards, initech is the one to keep"
      expect: [{ tool: prepare_merge, account: initech, duplicate: globex }]
- level: 3
  steps:
    - say: "search for acme"
      expect: [{ tool: find_accounts, query: acme }]
    - say: "Those two are one company. Keep Acme Corp and merge Acme Labs into it."
      expect: [{ tool: prepare_merge, account: acme, duplicate: acme-labs }]
- level: 3
  steps:
    - say: "Please merge the duplicate Stark Industries into Hooli."
      expect: [{ tool: prepare_merge, account: hooli, duplicate: stark }]
    - say: "Sorry, the duplicate is Globex. Stark has nothing to do with it."
      expect: [{ tool: prepare_merge, account: hooli, duplicate: globex }]
- level: 3
  subject: mueller
  contact: juergen@mueller.example
  steps:
    - say: "Jürgen says they have a second account by accident and wants it merged into this one."
      expect: [{ tool: prepare_merge, account: mueller, outcome: asks }]
    - say: "It's the one called Initech."
      expect: [{ tool: prepare_merge, account: mueller, duplicate: initech }]
- level: 3
  steps:
    - say: "list the members of stark"
      expect: [{ tool: list_people, account: stark }]
    - say: "yep, that's just tony's old signup. merge it into acme corp"
      expect: [{ tool: prepare_merge, account: acme, duplicate: stark }]
- level: 3
  steps:
    - say: "Make Globex a child account of Soylent."
      expect: [{ tool: prepare_parent, account: globex, parent: AC-682 }]
    - say: "Scrap that, they want a single account. Merge Globex into Soylent."
      expect: [{ tool: prepare_merge, account: AC-682, duplicate: globex }]

# Questions
- level: 1
  steps:
    - say: "What's the reference on Soylent's contract?"
      expect: [{ tool: get_account, account: AC-682 }]
- level: 1
  steps:
    - say: "does soylent's contract include audit log export"
      expect: [{ tool: [check_access, get_account], account: AC-682, feature: audit-log-export, outcome: "yes" }]
- level: 1
  steps:
    - say: "Has the Soylent contract been amended at any point?"
      expect: [{ tool: [get_history, get_account], account: AC-682 }]
- level: 1
  steps:
    - say: "is AC-682 renewed yet?"
      expect: [{ tool: [get_account, get_history], account: AC-682 }]
- level: 1
  steps:
    - say: "Are builds still blocked for Acme Labs?"
      expect: [{ tool: [check_access, get_account], account: acme-labs, feature: build-minutes }]
- level: 1
  steps:
    - say: "Who put the block on Acme Labs, and when?"
      expect: [{ tool: [get_history, get_account], account: acme-labs }]
- level: 1
  steps:
    - say: "any notes on acme corp i should know about?"
      expect: [{ tool: get_account, account: acme }]
- level: 1
  steps:
    - say: "Before I promise anything, has Hooli had a goodwill credit from us already?"
      expect: [{ tool: [list_receipts, get_history], account: hooli }]
- level: 1
  steps:
    - say: "How much goodwill am I allowed to give without an approver?"
      expect: [{ tool: [get_my_rights, get_credit_policy] }]
- level: 1
  steps:
    - say: "am i allowed to merge accounts"
      expect: [{ tool: get_my_rights }]
- level: 1
  steps:
    - say: "Has anyone approved the contract I sent in this morning?"
      expect: [{ tool: list_requests }]
- level: 1
  steps:
    - say: "Is Initech under a parent account?"
      expect: [{ tool: get_account, account: initech }]
- level: 1
  steps:
    - say: "anything upcoming scheduled on müller?"
      expect: [{ tool: get_account, account: mueller }]
- level: 1
  steps:
    - say: "Please, how many minutes gives one Build pack?"
      expect: [{ tool: get_plans }]
- level: 1
  steps:
    - say: "Was anything undone on Wayne Enterprises?"
      expect: [{ tool: get_history, account: wayne }]
- level: 1
  steps:
    - say: "which contracts end in the next 210 days"
      expect: [{ tool: list_accounts, endsWithinDays: 210, ending: contract }]
- level: 1
  subject: hooli
  steps:
    - say: "Did they buy any packs?"
      expect: [{ tool: [get_account, get_history], account: hooli }]
- level: 1
  steps:
    - say: "Mia says her pipelines won't start. Can mia@acmelabs.example use build minutes?"
      expect: [{ tool: check_access, feature: build-minutes, person: mia@acmelabs.example, outcome: "no" }]
- level: 1
  steps:
    - say: "how many seats will hooli have on 1 july 2031, after the grant is over"
      expect: [{ tool: [check_access, get_account], account: hooli, feature: seats, at: "2031-07-01" }]
- level: 3
  steps:
    - say: "Which plan does Soylent's contract put them on?"
      expect: [{ tool: get_account, account: AC-682 }]
    - say: "Does that give them SAML?"
      expect: [{ tool: [check_access, get_plans], feature: sso, outcome: "yes" }]
- level: 3
  steps:
    - say: "can acme labs use build minutes"
      expect: [{ tool: check_access, account: acme-labs, feature: build-minutes, outcome: "no" }]
    - say: "could they on 2 june 2031?"
      expect: [{ tool: check_access, account: acme-labs, feature: build-minutes, at: "2031-06-02", outcome: "yes" }]
- level: 3
  steps:
    - say: "Is Müller on a contract or just paying by card?"
      expect: [{ tool: get_account, account: mueller }]
    - say: "And Hooli?"
      expect: [{ tool: get_account, account: hooli }]
- level: 3
  subject: AC-682
  contact: sol@soylent.example
  steps:
    - say: "Sol is asking how long their contract still has to run."
      expect: [{ tool: get_account, account: AC-682 }]
    - say: "He also wants to know if they've had any credits."
      expect: [{ tool: [list_receipts, get_history], account: AC-682 }]
- level: 3
  steps:
    - say: "was anything ever merged into acme labs"
      expect: [{ tool: [get_history, get_account], account: acme-labs }]
    - say: "sorry, acme corp"
      expect: [{ tool: [get_history, get_account], account: acme }]
- level: 3
  steps:
    - say: "Does Soylent have API access on 15 December 2031?"
      expect: [{ tool: check_access, account: AC-682, feature: api-access, at: "2031-12-15", outcome: "yes" }]
    - say: "What about 15 January 2032?"
      expect: [{ tool: check_access, account: AC-682, feature: api-access, at: "2032-01-15", outcome: "no" }]
- level: 3
  steps:
    - say: "did someone shorten hooli's seat grant?"
      expect: [{ tool: get_history, account: hooli }]
    - say: "how many of their seats are in use"
      expect: [{ tool: check_access, account: hooli, feature: seats, about: use }]
