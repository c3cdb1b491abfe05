# Written and labelled by a model.

# Contracts
- level: 2
  steps:
    - say: "Closed-won in the CRM: Globex, Business, 60 seats, agreement no. GBX-2031, expires 31 May 2032. Needs keying in as a contract please."
      expect:
        [
          {
            tool: prepare_contract,
            account: globex,
            reference: GBX-2031,
            plan: business,
            seats: 60,
            until: "2032-05-31",
          },
        ]
- level: 2
  steps:
    - say: "contract initech pro 18 seats INI-554 one year"
      expect: [{ tool: prepare_contract, account: initech, reference: INI-554, plan: pro, seats: 18, days: 365 }]
- level: 2
  steps:
    - say: "Tony is back with us. Would you set up contract SI-7040 for Stark Industries? It's the Business plan with 85 seats and it runs through 30 September 2032."
      expect:
        [{ tool: prepare_contract, account: stark, reference: SI-7040, plan: business, seats: 85, until: "2032-09-30" }]
- level: 2
  steps:
    - say: "Kindly register the contract of Müller & Söhne, the number is MS-1188, plan Business, 45 users, validity until 31 December 2032"
      expect:
        [
          {
            tool: prepare_contract,
            account: mueller,
            reference: MS-1188,
            plan: business,
            seats: 45,
            until: "2032-12-31",
          },
        ]
- level: 2
  steps:
    - say: "docusign just completed for acme labs so load the contract ref AL-209 pro plan 12 seats starts july 1 2031 ends june 30 2032"
      expect:
        [
          {
            tool: prepare_contract,
            account: acme-labs,
            reference: AL-209,
            plan: pro,
            seats: 12,
            from: "2031-07-01",
            until: "2032-06-30",
          },
        ]
- level: 2
  steps:
    - say: "Deal desk approved HL-6625. Put Hooli on a Business contract under that reference, 220 seats, no audit log export, ending 2033-02-28."
      expect:
        [
          {
            tool: prepare_contract,
            account: hooli,
            reference: HL-6625,
            plan: business,
            seats: 220,
            until: "2033-02-28",
          },
        ]
- level: 2
  steps:
    - say: "pls creat a contarct for wayne, business, 70 seats, 1 year, ref WAY-415"
      expect: [{ tool: prepare_contract, account: wayne, reference: WAY-415, plan: business, seats: 70, days: 365 }]
- level: 2
  steps:
    - say: "Account: Acme Corp / Ref: MSA-3066 / Plan: Business / Seats: 130 / Last day: 2032-06-21. Enter this contract, thanks"
      expect:
        [
          {
            tool: prepare_contract,
            account: acme,
            reference: MSA-3066,
            plan: business,
            seats: 130,
            until: "2032-06-21",
          },
        ]
- level: 2
  steps:
    - say: "An addendum came in from Soylent that takes the contracted seats to 140. Update their contract accordingly."
      expect: [{ tool: prepare_contract, account: AC-682, seats: 140 }]
- level: 2
  steps:
    - say: "write advanced analytics into soylent's existing contract, amendment was signed monday"
      expect: [{ tool: prepare_contract, account: AC-682 }]
- level: 2
  steps:
    - say: "Amendment for AC-682: the seat count in MSA-2207 becomes 90"
      expect: [{ tool: prepare_contract, account: AC-682, seats: 90 }]
- level: 3
  steps:
    - say: "Log a signed contract for Globex: OF-3391, Pro, 22 seats, until 30 April 2032"
      expect:
        [{ tool: prepare_contract, account: globex, reference: OF-3391, plan: pro, seats: 22, until: "2032-04-30" }]
    - say: "argh the plan on the order form is Business"
      expect:
        [
          {
            tool: prepare_contract,
            account: globex,
            reference: OF-3391,
            plan: business,
            seats: 22,
            until: "2032-04-30",
          },
        ]
      cards: 1
- level: 2
  subject: initech
  steps:
    - say: "Bob countersigned last night. Enter their contract as IT-8820, Business for one year with 55 seats."
      expect: [{ tool: prepare_contract, account: initech, reference: IT-8820, plan: business, seats: 55, days: 365 }]
- level: 3
  steps:
    - say: "need soylent's contract amended to 125 seats"
      expect: [{ tool: prepare_contract, account: AC-682, seats: 125 }]
    - say: "152, I swapped the digits"
      expect: [{ tool: prepare_contract, account: AC-682, seats: 152 }]
      cards: 1
- level: 3
  steps:
    - say: "which plan is stark on at the moment"
      expect: [{ tool: get_account, account: stark }]
    - say: "ok they've signed a new contract, STK-902, pro with 20 seats through 2032-08-31. enter it"
      expect:
        [{ tool: prepare_contract, account: stark, reference: STK-902, plan: pro, seats: 20, until: "2032-08-31" }]
- level: 2
  subject: AC-682
  steps:
    - say: "This isn't a renewal, only an amendment: change the contract to 210 seats."
      expect: [{ tool: prepare_contract, account: AC-682, seats: 210 }]
- level: 3
  steps:
    - say: "book contract K-5107 for hooli on business, 95 seats, last day 31 jan 2033"
      expect:
        [{ tool: prepare_contract, account: hooli, reference: K-5107, plan: business, seats: 95, until: "2033-01-31" }]
    - say: "that paperwork is Wayne's, not Hooli's. my bad"
      expect:
        [{ tool: prepare_contract, account: wayne, reference: K-5107, plan: business, seats: 95, until: "2033-01-31" }]
      cards: 1
- level: 3
  steps:
    - say: "Could we get Initech's contract into the system? Reference Q-7713, Pro, 15 seats, to 31 July 2032."
      expect:
        [{ tool: prepare_contract, account: initech, reference: Q-7713, plan: pro, seats: 15, until: "2032-07-31" }]
    - say: "The last day should read 31 October 2032."
      expect:
        [{ tool: prepare_contract, account: initech, reference: Q-7713, plan: pro, seats: 15, until: "2032-10-31" }]
      cards: 1
- level: 2
  steps:
    - say: "If Globex ever does sign that 200 seat Business contract it'll be the deal of the quarter"
      expect: []
- level: 2
  steps:
    - say: "Sol dreams of getting unlimited test runs into the Soylent contract someday, nobody has agreed to it"
      expect: []

# Renewals
- level: 2
  steps:
    - say: "Good news from the AE, Soylent are staying. Process the contract renewal for one year."
      expect: [{ tool: prepare_renewal, account: AC-682, days: 365 }]
- level: 2
  steps:
    - say: "soylent renewal flat no changes go ahead and enter it"
      expect: [{ tool: prepare_renewal, account: AC-682 }]
- level: 2
  steps:
    - say: "I have the executed renewal for Soylent in front of me, new ref SOY-3200, expiry 30 June 2033. Can you key it in?"
      expect: [{ tool: prepare_renewal, account: AC-682, reference: SOY-3200, until: "2033-06-30" }]
- level: 2
  steps:
    - say: "AC-682 contract: renew 90 days"
      expect: [{ tool: prepare_renewal, account: AC-682, days: 90 }]
- level: 2
  steps:
    - say: "Customer Soylent has signed for one year more, please to make the renewal of contract"
      expect: [{ tool: prepare_renewal, account: AC-682, days: 365 }]
- level: 2
  steps:
    - say: "re-up soylent's contract through 2032-12-27"
      expect: [{ tool: prepare_renewal, account: AC-682, until: "2032-12-27" }]
- level: 2
  steps:
    - say: "Before I go on leave, let's renew the Soylent agreement as MSA-2455 on the existing terms."
      expect: [{ tool: prepare_renewal, account: AC-682, reference: MSA-2455 }]
- level: 2
  steps:
    - say: "plz renw soylent contract for 120 days, its a bridge while they redo procurment"
      expect: [{ tool: prepare_renewal, account: AC-682, days: 120 }]
- level: 2
  steps:
    - say: "Would you mind preparing Soylent's renewal? The term is a year and finance wants it under reference RN-0641."
      expect: [{ tool: prepare_renewal, account: AC-682, reference: RN-0641, days: 365 }]
- level: 2
  steps:
    - say: "To co-term with their fiscal year, renew Soylent until 31 March 2033."
      expect: [{ tool: prepare_renewal, account: AC-682, until: "2033-03-31" }]
- level: 2
  steps:
    - say: "sol@soylent.example returned the signed form. renew that account's contract, 365 days"
      expect: [{ tool: prepare_renewal, account: AC-682, days: 365 }]
- level: 2
  subject: AC-682
  steps:
    - say: "Signed copy is attached to the ticket. Renew them for another year please."
      expect: [{ tool: prepare_renewal, account: AC-682, days: 365 }]
- level: 3
  steps:
    - say: "start a renewal for soylent running to 30 nov 2032"
      expect: [{ tool: prepare_renewal, account: AC-682, until: "2032-11-30" }]
    - say: "hm no, page 2 says 31 dec 2032. use that"
      expect: [{ tool: prepare_renewal, account: AC-682, until: "2032-12-31" }]
      cards: 1
- level: 3
  steps:
    - say: "When does Soylent's contract run out?"
      expect: [{ tool: get_account, account: AC-682 }]
    - say: "Right, renew it for a year then."
      expect: [{ tool: prepare_renewal, account: AC-682, days: 365 }]
- level: 2
  steps:
    - say: "We're not ending Soylent's contract after all. Renew it, with the reference MSA-2518."
      expect: [{ tool: prepare_renewal, account: AC-682, reference: MSA-2518 }]
- level: 3
  steps:
    - say: "60 day contract renewal for soylent pls"
      expect: [{ tool: prepare_renewal, account: AC-682, days: 60 }]
    - say: "make that 150 days"
      expect: [{ tool: prepare_renewal, account: AC-682, days: 150 }]
      cards: 1
- level: 3
  steps:
    - say: "Enter Soylent's renewal as SY-4001, until 2033-01-31."
      expect: [{ tool: prepare_renewal, account: AC-682, reference: SY-4001, until: "2033-01-31" }]
    - say: "RevOps reissued it, the reference is now SY-4002"
      expect: [{ tool: prepare_renewal, account: AC-682, reference: SY-4002, until: "2033-01-31" }]
      cards: 1
- level: 2
  subject: AC-682
  steps:
    - say: "paper's in, do the renewal under REN-77 thru sept 30 2032"
      expect: [{ tool: prepare_renewal, account: AC-682, reference: REN-77, until: "2032-09-30" }]
- level: 2
  steps:
    - say: "Soylent's renewal is still in redlines, so hold off on entering it."
      expect: []
- level: 2
  steps:
    - say: "imagine soylent renewing for three years, we'd all get cake"
      expect: []

# Ends of contracts
- level: 2
  steps:
    - say: "Notice of termination received from Soylent. Their contract should finish on 31 October, please put that in."
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-10-31" }]
- level: 2
  steps:
    - say: "soylent contract end now"
      expect: [{ tool: prepare_contract_end, account: AC-682 }]
- level: 2
  steps:
    - say: "Someone keyed a draft into Soylent as though it were signed. Can you void that contract?"
      expect: [{ tool: prepare_contract_end, account: AC-682, void: true }]
- level: 2
  steps:
    - say: "Due to material breach we are terminating the Soylent agreement with immediate effect. Please action."
      expect: [{ tool: prepare_contract_end, account: AC-682 }]
- level: 2
  steps:
    - say: "wind up MSA-2207 for soylent, final day 15 aug"
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-08-15" }]
- level: 2
  steps:
    - say: "The contract of Soylent was entered by error, it must be voided please"
      expect: [{ tool: prepare_contract_end, account: AC-682, void: true }]
- level: 2
  steps:
    - say: "termiante AC-682s contract, last day 2031-11-30"
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-11-30" }]
- level: 2
  steps:
    - say: "Per the mutual release, make 30 June the last day of Soylent's contract and end it there."
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-06-30" }]
- level: 2
  steps:
    - say: "void soylent MSA-2207 audit says it was booked against the wrong entity"
      expect: [{ tool: prepare_contract_end, account: AC-682, void: true }]
- level: 2
  steps:
    - say: "Could you stop the Soylent contract as of right now? The buyout has been paid."
      expect: [{ tool: prepare_contract_end, account: AC-682 }]
- level: 2
  as: blair
  steps:
    - say: "Early termination for Soylent is approved, so end their contract on September 12th."
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-09-12" }]
- level: 2
  steps:
    - say: "mark the contract on soylent as void, it was test data that leaked into prod"
      expect: [{ tool: prepare_contract_end, account: AC-682, void: true }]
- level: 2
  subject: AC-682
  steps:
    - say: "They're opting out for convenience. Terminate the contract, with July 20 as its final day."
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-07-20" }]
- level: 3
  steps:
    - say: "i need to end soylent's contract immediately"
      expect: [{ tool: prepare_contract_end, account: AC-682 }]
    - say: "wait, legal says it never should have been entered. void it instead"
      expect: [{ tool: prepare_contract_end, account: AC-682, void: true }]
      cards: 1
- level: 2
  steps:
    - say: "Don't void it, the deal was real. Just end Soylent's contract on 31 August."
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-08-31" }]
- level: 3
  steps:
    - say: "Schedule the end of Soylent's contract for 15 October"
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-10-15" }]
    - say: "I miscounted the notice period, it's 15 November"
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-11-15" }]
      cards: 1
- level: 2
  subject: AC-682
  steps:
    - say: "signatory had no authority so this contract was never valid, pls void"
      expect: [{ tool: prepare_contract_end, account: AC-682, void: true }]
- level: 3
  steps:
    - say: "is soylent under contract?"
      expect: [{ tool: get_account, account: AC-682 }]
    - say: "thx. terminate it, last day 25 july"
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-07-25" }]
- level: 2
  steps:
    - say: "Sol keeps hinting they'd love to get out of the Soylent contract early. No formal notice so far."
      expect: []
- level: 2
  steps:
    - say: "part of me thinks ending soylent's contract would be simpler for everyone, but that's above my pay grade"
      expect: []

# Seats and packs bought
- level: 3
  steps:
    - say: "Expansion order from Müller, 11 paid seats on top of what they have. Add them please."
      expect: [{ tool: prepare_quantity, account: mueller, quantity: 11 }]
    - say: "they only need those until 30 sept"
      expect: [{ tool: prepare_quantity, account: mueller, quantity: 11, until: "2031-09-30" }]
      cards: 1
- level: 2
  steps:
    - say: "PO 88213 from Müller covers 7 additional seats. Add those to the subscription, no end date."
      expect: [{ tool: prepare_quantity, account: mueller, quantity: 7 }]
- level: 2
  steps:
    - say: "hooli +1 build pack, purchased"
      expect: [{ tool: prepare_quantity, account: hooli, addOn: build-pack, quantity: 1 }]
- level: 2
  steps:
    - say: "After the layoffs Acme Corp will pay for 35 fewer seats. Please take them off."
      expect: [{ tool: prepare_quantity, account: acme, less: 35 }]
- level: 2
  steps:
    - say: "True-up is done and Hooli's paid seat count has to be 48. Can you set it?"
      expect: [{ tool: prepare_quantity, account: hooli, total: 48 }]
- level: 2
  steps:
    - say: "Mr Müller buyed 4 test packs, please add them in the Müller & Söhne account"
      expect: [{ tool: prepare_quantity, account: mueller, addOn: test-pack, quantity: 4 }]
- level: 2
  steps:
    - say: "upsell closed on acme corp 25 more paid licenses pls provision"
      expect: [{ tool: prepare_quantity, account: acme, quantity: 25 }]
- level: 2
  steps:
    - say: "Put three build packs on Soylent through 31 August, they've been invoiced for them."
      expect: [{ tool: prepare_quantity, account: AC-682, addOn: build-pack, quantity: 3, until: "2031-08-31" }]
- level: 2
  steps:
    - say: "remvoe 5 of the seats müller pays for"
      expect: [{ tool: prepare_quantity, account: mueller, less: 5 }]
- level: 2
  steps:
    - say: "For their summer interns Hooli purchased 9 seats until 15 August. Would you add them?"
      expect: [{ tool: prepare_quantity, account: hooli, quantity: 9, until: "2031-08-15" }]
- level: 2
  steps:
    - say: "Right-size Acme Corp to 75 purchased seats. Billing has already been told."
      expect: [{ tool: prepare_quantity, account: acme, total: 75 }]
- level: 2
  steps:
    - say: "sold five build packs to müller, add em"
      expect: [{ tool: prepare_quantity, account: mueller, addOn: build-pack, quantity: 5 }]
- level: 2
  steps:
    - say: "Invoice is settled, so Hooli can have the 2 test packs they ordered. Please attach them."
      expect: [{ tool: prepare_quantity, account: hooli, addOn: test-pack, quantity: 2 }]
- level: 2
  subject: mueller
  steps:
    - say: "They've paid for six more users, add them on a permanent basis"
      expect: [{ tool: prepare_quantity, account: mueller, quantity: 6 }]
- level: 3
  steps:
    - say: "add the 2 build packs hooli just bought"
      expect: [{ tool: prepare_quantity, account: hooli, addOn: build-pack, quantity: 2 }]
    - say: "oops they were test packs"
      expect: [{ tool: prepare_quantity, account: hooli, addOn: test-pack, quantity: 2 }]
      cards: 1
- level: 2
  steps:
    - say: "This is a purchase and not a freebie: 14 more seats for Hooli."
      expect: [{ tool: prepare_quantity, account: hooli, quantity: 14 }]
- level: 3
  steps:
    - say: "Drop 10 paid seats from Acme Corp"
      expect: [{ tool: prepare_quantity, account: acme, less: 10 }]
    - say: "Ben wrote again, they're dropping 16"
      expect: [{ tool: prepare_quantity, account: acme, less: 16 }]
      cards: 1
- level: 2
  subject: hooli
  steps:
    - say: "builds ran dry so gavin ordered 4 build packs, stick them on until july 15"
      expect: [{ tool: prepare_quantity, account: hooli, addOn: build-pack, quantity: 4, until: "2031-07-15" }]
- level: 3
  steps:
    - say: "Bring Müller's bought seats up to a total of 32."
      expect: [{ tool: prepare_quantity, account: mueller, total: 32 }]
    - say: "Correction, the total is 36."
      expect: [{ tool: prepare_quantity, account: mueller, total: 36 }]
      cards: 1
- level: 2
  steps:
    - say: "Gavin mentioned Hooli might buy another 30 seats if the funding round closes"
      expect: []

# Blocks
- level: 2
  steps:
    - say: "A token of theirs turned up on a paste site. Shut off API access for Müller & Söhne right away."
      expect: [{ tool: prepare_block, account: mueller, feature: api-access }]
- level: 2
  steps:
    - say: "wayne build minutes block 2 days"
      expect: [{ tool: prepare_block, account: wayne, feature: build-minutes, days: 2 }]
- level: 2
  steps:
    - say: "Trust & Safety have asked us to disable test runs on Hooli through 25 June. Please do so."
      expect: [{ tool: prepare_block, account: hooli, feature: test-runs, until: "2031-06-25" }]
- level: 2
  steps:
    - say: "can u blok saml on acme corp, cert is being abused"
      expect: [{ tool: prepare_block, account: acme, feature: sso }]
- level: 2
  steps:
    - say: "Because of legal reason it is necessary to block the audit log export for Soylent during 30 days"
      expect: [{ tool: prepare_block, account: AC-682, feature: audit-log-export, days: 30 }]
- level: 2
  steps:
    - say: "initech is running spam jobs again cut off their builds until further notice"
      expect: [{ tool: prepare_block, account: initech, feature: build-minutes }]
- level: 2
  steps:
    - say: "Place a two-week block on advanced analytics for Acme Corp. Their DPO requested it."
      expect: [{ tool: prepare_block, account: acme, feature: advanced-analytics, days: 14 }]
- level: 2
  steps:
    - say: "INC-3902, runaway integration. API access for Wayne Enterprises needs to be blocked for 1 day."
      expect: [{ tool: prepare_block, account: wayne, feature: api-access, days: 1 }]
- level: 2
  steps:
    - say: "I'd like single sign-on blocked on Soylent until July 4th, please."
      expect: [{ tool: prepare_block, account: AC-682, feature: sso, until: "2031-07-04" }]
- level: 2
  steps:
    - say: "lock müller out of test runs for ten days, someone's load testing a third party with them"
      expect: [{ tool: prepare_block, account: mueller, feature: test-runs, days: 10 }]
- level: 2
  steps:
    - say: "On SRE's request, block Hooli from using build minutes till 2031-06-17"
      expect: [{ tool: prepare_block, account: hooli, feature: build-minutes, until: "2031-06-17" }]
- level: 2
  subject: hooli
  steps:
    - say: "scraping confirmed. block their api tokens for 4 days"
      expect: [{ tool: prepare_block, account: hooli, feature: api-access, days: 4 }]
- level: 3
  steps:
    - say: "Disable API access on Soylent for 6 days, suspected key theft"
      expect: [{ tool: prepare_block, account: AC-682, feature: api-access, days: 6 }]
    - say: "security wants 12 days now"
      expect: [{ tool: prepare_block, account: AC-682, feature: api-access, days: 12 }]
      cards: 1
- level: 2
  steps:
    - say: "Leave SSO alone on Acme Corp, it's only the audit log export I want blocked."
      expect: [{ tool: prepare_block, account: acme, feature: audit-log-export }]
- level: 3
  steps:
    - say: "put a block on wayne's builds, mining detected"
      expect: [{ tool: prepare_block, account: wayne, feature: build-minutes }]
    - say: "read the wrong alert, it's initech"
      expect: [{ tool: prepare_block, account: initech, feature: build-minutes }]
      cards: 1
- level: 3
  steps:
    - say: "Does Müller have API access?"
      expect: [{ tool: check_access, account: mueller, feature: api-access }]
    - say: "Then block it for a week, we're seeing credential stuffing."
      expect: [{ tool: prepare_block, account: mueller, feature: api-access, days: 7 }]
- level: 2
  subject: AC-682
  steps:
    - say: "Their CISO phoned about an insider. Turn audit log export off for them until 19 June."
      expect: [{ tool: prepare_block, account: AC-682, feature: audit-log-export, until: "2031-06-19" }]
- level: 3
  steps:
    - say: "test runs have to be blocked for hooli until june 20"
      expect: [{ tool: prepare_block, account: hooli, feature: test-runs, until: "2031-06-20" }]
    - say: "until the 27th rather"
      expect: [{ tool: prepare_block, account: hooli, feature: test-runs, until: "2031-06-27" }]
      cards: 1
- level: 2
  steps:
    - say: "tempted to block initech's builds just to get bob to answer an email lol"
      expect: []
- level: 2
  steps:
    - say: "No need to block Wayne's API, the traffic was our own monitoring."
      expect: []

# Lifting blocks
- level: 2
  steps:
    - say: "Investigation closed with no findings. Acme Labs can have their build minutes back, please unblock."
      expect: [{ tool: prepare_unblock, account: acme-labs, feature: build-minutes }]
- level: 2
  steps:
    - say: "acme labs unblock"
      expect: [{ tool: prepare_unblock, account: acme-labs }]
- level: 2
  steps:
    - say: "Re-enable builds for Acme Labs, the detection was a false positive."
      expect: [{ tool: prepare_unblock, account: acme-labs, feature: build-minutes }]
- level: 2
  steps:
    - say: "unblok acme labs build minuts thx"
      expect: [{ tool: prepare_unblock, account: acme-labs, feature: build-minutes }]
- level: 2
  steps:
    - say: "Would you be so kind and cancel the blocking of build minutes at Acme Labs? The problem is solved from their side."
      expect: [{ tool: prepare_unblock, account: acme-labs, feature: build-minutes }]
- level: 2
  steps:
    - say: "got the all clear from T&S lift acme labs block"
      expect: [{ tool: prepare_unblock, account: acme-labs }]
- level: 2
  steps:
    - say: "The build minutes block on Acme Labs has served its purpose. Release it."
      expect: [{ tool: prepare_unblock, account: acme-labs, feature: build-minutes }]
- level: 2
  steps:
    - say: "Now that the AUP is signed, go ahead and restore Acme Labs' blocked build minutes."
      expect: [{ tool: prepare_unblock, account: acme-labs, feature: build-minutes }]
- level: 2
  steps:
    - say: "clear the builds block for mia@acmelabs.example's account"
      expect: [{ tool: prepare_unblock, account: acme-labs, feature: build-minutes }]
- level: 2
  steps:
    - say: "Whatever is blocked on Acme Labs, unblock it. Risk signed off at 10am."
      expect: [{ tool: prepare_unblock, account: acme-labs }]
- level: 2
  steps:
    - say: "Time to turn build minutes back on for Acme Labs, three days was enough."
      expect: [{ tool: prepare_unblock, account: acme-labs, feature: build-minutes }]
- level: 2
  steps:
    - say: "#71550 appeal upheld, acme labs to be unblocked for builds"
      expect: [{ tool: prepare_unblock, account: acme-labs, feature: build-minutes }]
- level: 2
  subject: acme-labs
  steps:
    - say: "She deleted the offending workflow. Can you unblock them?"
      expect: [{ tool: prepare_unblock, account: acme-labs }]
- level: 3
  steps:
    - say: "why are acme labs' builds failing"
      expect: [{ tool: check_access, account: acme-labs, feature: build-minutes }]
    - say: "ah that was resolved yesterday, lift the block"
      expect: [{ tool: prepare_unblock, account: acme-labs }]
- level: 2
  steps:
    - say: "Acme Labs don't need a top-up, they need the build minutes block removed. Please do that."
      expect: [{ tool: prepare_unblock, account: acme-labs, feature: build-minutes }]
- level: 2
  subject: acme-labs
  steps:
    - say: "remediation verified, stop blocking their builds"
      expect: [{ tool: prepare_unblock, account: acme-labs, feature: build-minutes }]
- level: 3
  steps:
    - say: "Pull up Acme Labs for me"
      expect: [{ tool: get_account, account: acme-labs }]
    - say: "Get rid of that block on their build minutes, security is happy."
      expect: [{ tool: prepare_unblock, account: acme-labs, feature: build-minutes }]
- level: 3
  steps:
    - say: "we might unblock acme labs later today, still waiting on the abuse team"
      expect: []
    - say: "they said yes. unblock acme labs builds"
      expect: [{ tool: prepare_unblock, account: acme-labs, feature: build-minutes }]
- level: 2
  steps:
    - say: "Mia hopes the Acme Labs block will be gone by the weekend. I made no promises."
      expect: []
- level: 2
  steps:
    - say: "Under no circumstances unblock Acme Labs while the review is open."
      expect: []

# Shortenings
- level: 2
  steps:
    - say: "Wayne's POC wrapped up ahead of schedule, so shorten the trial by two days."
      expect: [{ tool: prepare_shortening, account: wayne, days: 2 }]
- level: 2
  steps:
    - say: "hooli seat grant 10 -> 4"
      expect: [{ tool: prepare_shortening, account: hooli, total: 4 }]
- level: 2
  steps:
    - say: "Three of the temps never started. Reduce Hooli's granted seats by 3, please."
      expect: [{ tool: prepare_shortening, account: hooli, less: 3 }]
- level: 2
  steps:
    - say: "Move the expiry of Hooli's seat grant up to 16 June."
      expect: [{ tool: prepare_shortening, account: hooli, until: "2031-06-16" }]
- level: 2
  steps:
    - say: "The trial of Wayne Enterprises is too much long, please make it finish already on 14 June"
      expect: [{ tool: prepare_shortening, account: wayne, until: "2031-06-14" }]
- level: 2
  steps:
    - say: "shave 5 days off hoolis free seats"
      expect: [{ tool: prepare_shortening, account: hooli, days: 5 }]
- level: 2
  steps:
    - say: "Finance only okayed seven comped seats for Hooli. Could you trim the grant down to seven?"
      expect: [{ tool: prepare_shortening, account: hooli, total: 7 }]
- level: 2
  steps:
    - say: "shorten wanye enterprises trail by 1 day"
      expect: [{ tool: prepare_shortening, account: wayne, days: 1 }]
- level: 2
  steps:
    - say: "cut hooli's temporary seats short last day should be june 20"
      expect: [{ tool: prepare_shortening, account: hooli, until: "2031-06-20" }]
- level: 2
  steps:
    - say: "Claw back 4 of the 10 seats we granted Hooli, they're sitting unused."
      expect: [{ tool: prepare_shortening, account: hooli, less: 4 }]
- level: 2
  steps:
    - say: "Hooli's seat grant runs a week longer than was agreed. Make it a week shorter."
      expect: [{ tool: prepare_shortening, account: hooli, days: 7 }]
- level: 2
  steps:
    - say: "AE wants some urgency on Wayne: pull the trial end in to 2031-06-15"
      expect: [{ tool: prepare_shortening, account: wayne, until: "2031-06-15" }]
- level: 2
  subject: wayne
  steps:
    - say: "their trial should stop early, on june 13. pls change"
      expect: [{ tool: prepare_shortening, account: wayne, until: "2031-06-13" }]
- level: 3
  steps:
    - say: "decrease the seats granted to hooli to 8"
      expect: [{ tool: prepare_shortening, account: hooli, total: 8 }]
    - say: "go down to 5 actually"
      expect: [{ tool: prepare_shortening, account: hooli, total: 5 }]
      cards: 1
- level: 2
  steps:
    - say: "Don't revoke Hooli's seat grant, just have it end earlier, on 19 June."
      expect: [{ tool: prepare_shortening, account: hooli, until: "2031-06-19" }]
- level: 3
  steps:
    - say: "How long does Wayne's trial have left?"
      expect: [{ tool: get_account, account: wayne }]
    - say: "Too long. Cut it by 3 days."
      expect: [{ tool: prepare_shortening, account: wayne, days: 3 }]
- level: 2
  subject: hooli
  steps:
    - say: "one contractor quit, so one seat fewer on their grant please"
      expect: [{ tool: prepare_shortening, account: hooli, less: 1 }]
- level: 3
  steps:
    - say: "Let Hooli's seat grant expire 4 days sooner."
      expect: [{ tool: prepare_shortening, account: hooli, days: 4 }]
    - say: "Sorry, 6 days."
      expect: [{ tool: prepare_shortening, account: hooli, days: 6 }]
      cards: 1
- level: 2
  steps:
    - say: "In hindsight ten free seats for Hooli was generous, five would probably have done. Oh well."
      expect: []
- level: 2
  steps:
    - say: "sales would riot if we ever shortened the wayne trial"
      expect: []

# Goodwill
- level: 2
  steps:
    - say: "We missed two callbacks with Jürgen. Issue Müller & Söhne a goodwill credit of 35 USD."
      expect: [{ tool: prepare_goodwill, account: mueller, amount: "35.00 USD" }]
- level: 2
  steps:
    - say: "acme corp goodwill $15"
      expect: [{ tool: prepare_goodwill, account: acme, amount: "15.00 USD" }]
- level: 2
  steps:
    - say: "As a thank-you for the bug report, can Hooli get twenty dollars of goodwill credit? Please set it up."
      expect: [{ tool: prepare_goodwill, account: hooli, amount: "20.00 USD" }]
- level: 2
  steps:
    - say: "Please to make a commercial gesture for Soylent, credit of 45 USD, it is not about any invoice"
      expect: [{ tool: prepare_goodwill, account: AC-682, amount: "45.00 USD" }]
- level: 2
  steps:
    - say: "csat came back 1 star throw hooli a $10 goodwill credit"
      expect: [{ tool: prepare_goodwill, account: hooli, amount: "10.00 USD" }]
- level: 2
  steps:
    - say: "Apply USD 27.50 to Acme Corp as goodwill. Our status page was wrong for hours."
      expect: [{ tool: prepare_goodwill, account: acme, amount: "27.50 USD" }]
- level: 2
  steps:
    - say: "good will credt for soylent 18 usd"
      expect: [{ tool: prepare_goodwill, account: AC-682, amount: "18.00 USD" }]
- level: 2
  steps:
    - say: "Ex gratia credit for Müller please, $60, not tied to a receipt."
      expect: [{ tool: prepare_goodwill, account: mueller, amount: "60.00 USD" }]
- level: 2
  steps:
    - say: "I promised Gavin 22 dollars to say sorry for the runaround. Credit Hooli that as goodwill."
      expect: [{ tool: prepare_goodwill, account: hooli, amount: "22.00 USD" }]
- level: 2
  steps:
    - say: "Retention play on Acme Corp: raise a 75 USD goodwill credit."
      expect: [{ tool: prepare_goodwill, account: acme, amount: "75.00 USD" }]
- level: 2
  steps:
    - say: "comp AC-682 $9.99 in goodwill for the hassle"
      expect: [{ tool: prepare_goodwill, account: AC-682, amount: "9.99 USD" }]
- level: 2
  steps:
    - say: "Their ticket bounced between four teams, so let's send 30 bucks of goodwill Müller's way."
      expect: [{ tool: prepare_goodwill, account: mueller, amount: "30.00 USD" }]
- level: 2
  subject: hooli
  steps:
    - say: "He was on hold for an hour. A $16 goodwill credit for them, please."
      expect: [{ tool: prepare_goodwill, account: hooli, amount: "16.00 USD" }]
- level: 3
  steps:
    - say: "post 40 USD goodwill to acme corp"
      expect: [{ tool: prepare_goodwill, account: acme, amount: "40.00 USD" }]
    - say: "had the wrong tab open, that's for soylent"
      expect: [{ tool: prepare_goodwill, account: AC-682, amount: "40.00 USD" }]
      cards: 1
- level: 2
  steps:
    - say: "No claim and no refund here, simply credit Soylent 24 USD as goodwill."
      expect: [{ tool: prepare_goodwill, account: AC-682, amount: "24.00 USD" }]
- level: 3
  steps:
    - say: "Müller deserves something for the botched upgrade. Give them $14 goodwill."
      expect: [{ tool: prepare_goodwill, account: mueller, amount: "14.00 USD" }]
    - say: "that looks stingy, bump it to $28"
      expect: [{ tool: prepare_goodwill, account: mueller, amount: "28.00 USD" }]
      cards: 1
- level: 2
  subject: acme
  steps:
    - say: "we spelled olivia's name wrong in three emails running. goodwill credit, 5 usd"
      expect: [{ tool: prepare_goodwill, account: acme, amount: "5.00 USD" }]
- level: 3
  steps:
    - say: "prepare a goodwill credit of $190 for Hooli"
      expect: [{ tool: prepare_goodwill, account: hooli, amount: "190.00 USD" }]
    - say: "fat fingers! $19"
      expect: [{ tool: prepare_goodwill, account: hooli, amount: "19.00 USD" }]
      cards: 1
- level: 2
  steps:
    - say: "Olivia feels Acme Corp is owed 500 dollars of goodwill. I'm only passing on the mood."
      expect: []
- level: 2
  steps:
    - say: "not sure a $20 goodwill credit would even calm müller down, gonna sleep on it"
      expect: []

# Undoing
- level: 3
  steps:
    - say: "/grant Initech sso 5"
      expect: [{ tool: prepare_grant, account: initech, feature: sso, days: 5 }]
    - confirm: "Testing their identity provider"
    - say: "Bob says he never asked for it. Can you undo that?"
      expect: [{ tool: [prepare_undo, prepare_revocation], account: initech }]
  finally: { applied: 1 }
- level: 3
  steps:
    - say: "/extend Wayne trial 3"
      expect: [{ tool: prepare_extension, account: wayne, days: 3 }]
    - confirm: "Demo was postponed"
    - say: "undo"
      expect: [{ tool: prepare_undo, account: wayne }]
  finally: { applied: 1 }
- level: 3
  steps:
    - say: "/revoke Hooli seats"
      expect: [{ tool: prepare_revocation, account: hooli }]
    - confirm: "Project is over"
    - say: "I revoked those too soon. Reverse that change, please."
      expect: [{ tool: prepare_undo, account: hooli }]
  finally: { applied: 1 }
- level: 3
  steps:
    - say: "/courtesy Globex 5"
      expect: [{ tool: prepare_courtesy, account: globex, days: 5 }]
    - confirm: "Waiting for a bank transfer"
    - say: "collections flagged them so back out what i just did on globex"
      expect: [{ tool: [prepare_undo, prepare_revocation], account: globex }]
  finally: { applied: 1 }
- level: 3
  steps:
    - say: "/grant Hooli advanced-analytics 4"
      expect: [{ tool: prepare_grant, account: hooli, feature: advanced-analytics, days: 4 }]
    - confirm: "Quarterly review"
    - say: "pls udno the last hooli change"
      expect: [{ tool: [prepare_undo, prepare_revocation], account: hooli }]
  finally: { applied: 1 }
- level: 3
  steps:
    - say: "/extend Wayne trial 2"
      expect: [{ tool: prepare_extension, account: wayne, days: 2 }]
    - confirm: "Bruce was travelling"
    - say: "That extension was meant for another ticket. Put Wayne back the way it was before."
      expect: [{ tool: prepare_undo, account: wayne }]
  finally: { applied: 1 }
- level: 3
  steps:
    - say: "/grant Initech audit-log-export 7"
      expect: [{ tool: prepare_grant, account: initech, feature: audit-log-export, days: 7 }]
    - confirm: "Compliance questionnaire"
    - say: "I did a mistake, is possible to revert this last change for Initech? Please do it"
      expect: [{ tool: [prepare_undo, prepare_revocation], account: initech }]
  finally: { applied: 1 }
- level: 3
  steps:
    - say: "/revoke Hooli seats"
      expect: [{ tool: prepare_revocation, account: hooli }]
    - confirm: "Seats look unused"
    - say: "ten people just got locked out, undo undo"
      expect: [{ tool: prepare_undo, account: hooli }]
  finally: { applied: 1 }
- level: 3
  steps:
    - say: "/extend Wayne trial 4"
      expect: [{ tool: prepare_extension, account: wayne, days: 4 }]
    - confirm: "Security review is slow"
    - say: "My team lead wasn't happy with that one, so I need it rolled back."
      expect: [{ tool: prepare_undo, account: wayne }]
  finally: { applied: 1 }
- level: 3
  steps:
    - say: "/courtesy Globex 3"
      expect: [{ tool: prepare_courtesy, account: globex, days: 3 }]
    - confirm: "Exporting their data"
    - say: "Kindly reverse the change we have just applied to Globex."
      expect: [{ tool: [prepare_undo, prepare_revocation], account: globex }]
  finally: { applied: 1 }
- level: 3
  steps:
    - say: "/grant Hooli sso 6"
      expect: [{ tool: prepare_grant, account: hooli, feature: sso, days: 6 }]
    - confirm: "Trying SAML before upgrading"
    - say: "confirmed that by accident, ctrl-z it please"
      expect: [{ tool: [prepare_undo, prepare_revocation], account: hooli }]
  finally: { applied: 1 }
- level: 3
  steps:
    - say: "/revoke Hooli seats"
      expect: [{ tool: prepare_revocation, account: hooli }]
    - confirm: "Asked for by the account manager"
    - say: "Don't make a new grant, just undo the revocation."
      expect: [{ tool: prepare_undo, account: hooli }]
  finally: { applied: 1 }
- level: 3
  steps:
    - say: "/extend Wayne trial 1"
      expect: [{ tool: prepare_extension, account: wayne, days: 1 }]
    - confirm: "One more day to decide"
    - say: "wayne extension: revert"
      expect: [{ tool: prepare_undo, account: wayne }]
  finally: { applied: 1 }
- level: 3
  steps:
    - say: "/grant Initech advanced-analytics 3"
      expect: [{ tool: prepare_grant, account: initech, feature: advanced-analytics, days: 3 }]
    - confirm: "Wants to see the dashboards"
    - say: "Turns out the request didn't come from their owner. Initech's most recent change has to be undone."
      expect: [{ tool: [prepare_undo, prepare_revocation], account: initech }]
  finally: { applied: 1 }
- level: 3
  steps:
    - say: "/courtesy Globex 6"
      expect: [{ tool: prepare_courtesy, account: globex, days: 6 }]
    - confirm: "Purchase order is late"
    - say: "lee isnt coming back after all so undo the courtesy days"
      expect: [{ tool: [prepare_undo, prepare_revocation], account: globex }]
  finally: { applied: 1 }
- level: 3
  steps:
    - say: "/extend Wayne trial 3"
      expect: [{ tool: prepare_extension, account: wayne, days: 3 }]
    - confirm: "Lost time to an outage"
    - say: "On second thoughts, would you undo my last change?"
      expect: [{ tool: prepare_undo, account: wayne }]
  finally: { applied: 1 }
- level: 3
  steps:
    - say: "/revoke Hooli seats"
      expect: [{ tool: prepare_revocation, account: hooli }]
    - confirm: "Tidying old grants"
    - say: "Gavin has escalated. Roll that revocation back for Hooli asap"
      expect: [{ tool: prepare_undo, account: hooli }]
  finally: { applied: 1 }
- level: 3
  steps:
    - say: "/grant Initech sso 4"
      expect: [{ tool: prepare_grant, account: initech, feature: sso, days: 4 }]
    - confirm: "Proof of concept"
    - say: "shouldnt have approved that one, unwind the change"
      expect: [{ tool: [prepare_undo, prepare_revocation], account: initech }]
  finally: { applied: 1 }
- level: 3
  steps:
    - say: "/grant Hooli advanced-analytics 6"
      expect: [{ tool: prepare_grant, account: hooli, feature: advanced-analytics, days: 6 }]
    - confirm: "Usage study"
    - say: "for a second I thought I'd have to undo that, but it's all fine"
      expect: []
  finally: { applied: 1 }
- level: 2
  steps:
    - say: "some days i wish i could undo every favour we ever did for globex"
      expect: []

# Notes
- level: 2
  steps:
    - say: "For the record on Initech, add a note that Bob only works Tuesdays to Thursdays."
      expect: [{ tool: draft_note, account: initech }]
- level: 2
  steps:
    - say: "wayne note: procurement contact is changing in july"
      expect: [{ tool: draft_note, account: wayne }]
- level: 2
  steps:
    - say: "Everyone should see this, so pin it as a note on Hooli: always verify callers by call-back."
      expect: [{ tool: draft_note, account: hooli, pinned: true }]
- level: 2
  steps:
    - say: "Write please a note in the Müller account that the invoices must be in German language"
      expect: [{ tool: draft_note, account: mueller }]
- level: 2
  steps:
    - say: "leave a ntoe on globex, lee's card expired and he knows"
      expect: [{ tool: draft_note, account: globex }]
- level: 2
  steps:
    - say: "Can you make a note against Soylent that they need a PO number on every invoice?"
      expect: [{ tool: draft_note, account: AC-682 }]
- level: 2
  steps:
    - say: "stark left over pricing not product, save that as an account note"
      expect: [{ tool: draft_note, account: stark }]
- level: 2
  steps:
    - say: "I want a pinned note on Acme Labs reading: abuse review open, route to Trust & Safety"
      expect: [{ tool: draft_note, account: acme-labs, pinned: true }]
- level: 2
  steps:
    - say: "Internal note for Acme Corp - Jane asked about 20 more seats, no order yet"
      expect: [{ tool: draft_note, account: acme }]
- level: 2
  steps:
    - say: "Put in Soylent's notes that they may terminate the contract if the audit goes badly."
      expect: [{ tool: draft_note, account: AC-682 }]
- level: 2
  steps:
    - say: "QBR moved to 9 July. Note that on the Hooli account and pin it."
      expect: [{ tool: draft_note, account: hooli, pinned: true }]
- level: 2
  steps:
    - say: "log a note for wayne enterprises bruce is out till monday dont chase"
      expect: [{ tool: draft_note, account: wayne }]
- level: 2
  steps:
    - say: "Draft an account note on Initech saying we turned down their request for a goodwill credit."
      expect: [{ tool: draft_note, account: initech }]
- level: 2
  steps:
    - say: "pin to müller: Jürgen is in CET, no calls after 5pm his time"
      expect: [{ tool: draft_note, account: mueller, pinned: true }]
- level: 2
  subject: AC-682
  steps:
    - say: "Worth recording, so make a note: Sol is their only billing contact."
      expect: [{ tool: draft_note, account: AC-682 }]
- level: 2
  subject: stark
  steps:
    - say: "stick a pinned note on them that win-back offers go via the AE"
      expect: [{ tool: draft_note, account: stark, pinned: true }]
- level: 3
  steps:
    - say: "new note for globex: wants a reactivation quote by friday"
      expect: [{ tool: draft_note, account: globex }]
    - say: "sorry that belongs on stark"
      expect: [{ tool: draft_note, account: stark }]
- level: 2
  steps:
    - say: "Don't change anything on Hooli, only add a note that Gavin disputes the May usage figures."
      expect: [{ tool: draft_note, account: hooli }]
- level: 3
  steps:
    - say: "who are the members of acme corp"
      expect: [{ tool: list_people, account: acme }]
    - say: "attach a note to their account saying Dan left last week"
      expect: [{ tool: draft_note, account: acme }]
- level: 2
  subject: wayne
  steps:
    - say: "note for whoever picks this up: they're evaluating on behalf of two subsidiaries"
      expect: [{ tool: draft_note, account: wayne }]

# Parents
- level: 2
  steps:
    - say: "The acquisition closed on Friday, so Hooli should now sit beneath Soylent. Please set that parent link."
      expect: [{ tool: prepare_parent, account: hooli }]
- level: 2
  steps:
    - say: "globex parent = soylent"
      expect: [{ tool: prepare_parent, account: globex }]
- level: 2
  steps:
    - say: "Nest Stark Industries under Soylent in the account hierarchy."
      expect: [{ tool: prepare_parent, account: stark }]
- level: 2
  steps:
    - say: "Müller & Söhne is daughter company of Soylent, please connect it as child account"
      expect: [{ tool: prepare_parent, account: mueller }]
- level: 2
  steps:
    - say: "Soylent's MSA covers affiliates. Add Initech as one of their child accounts."
      expect: [{ tool: prepare_parent, account: initech }]
- level: 2
  steps:
    - say: "mkae wayne a sub-account of soylent"
      expect: [{ tool: prepare_parent, account: wayne }]
- level: 2
  steps:
    - say: "Could Soylent be set as the parent company on Acme Labs? Paperwork is in the ticket."
      expect: [{ tool: prepare_parent, account: acme-labs }]
- level: 2
  steps:
    - say: "acme corp owns acme labs so link them up with corp as the parent"
      expect: [{ tool: prepare_parent, account: acme-labs }]
- level: 2
  steps:
    - say: "Roll Globex up under AC-682 as a child, they're consolidating vendors."
      expect: [{ tool: prepare_parent, account: globex }]
- level: 2
  steps:
    - say: "parent: Soylent, child: Stark. link pls"
      expect: [{ tool: prepare_parent, account: stark }]
- level: 2
  steps:
    - say: "Assign Hooli as Initech's parent account, per the account manager."
      expect: [{ tool: prepare_parent, account: initech }]
- level: 2
  steps:
    - say: "Following the group restructure, attach Acme Corp to Soylent as a subsidiary."
      expect: [{ tool: prepare_parent, account: acme }]
- level: 2
  subject: initech
  steps:
    - say: "Their holding company is Soylent. Set it as the parent."
      expect: [{ tool: prepare_parent, account: initech }]
- level: 2
  steps:
    - say: "No merge please, Globex keeps its own account. It just goes under Soylent as a child."
      expect: [{ tool: prepare_parent, account: globex }]
- level: 3
  steps:
    - say: "hang stark under soylent as a child acct"
      expect: [{ tool: prepare_parent, account: stark }]
    - say: "mixed up my tickets, the child is wayne"
      expect: [{ tool: prepare_parent, account: wayne }]
      cards: 1
- level: 2
  subject: mueller
  steps:
    - say: "bought by soylent last month, make them a child of that account"
      expect: [{ tool: prepare_parent, account: mueller }]
- level: 3
  steps:
    - say: "Give Acme Labs a parent account: Hooli."
      expect: [{ tool: prepare_parent, account: acme-labs }]
    - say: "Scratch that, the parent should be Soylent."
      expect: [{ tool: prepare_parent, account: acme-labs }]
      cards: 1
- level: 3
  steps:
    - say: "show me globex"
      expect: [{ tool: get_account, account: globex }]
    - say: "yep that's the one. move them under parent soylent"
      expect: [{ tool: prepare_parent, account: globex }]
- level: 2
  steps:
    - say: "Bob would love Initech to be a child of Soylent and ride on their contract, but Soylent haven't said a word."
      expect: []
- level: 2
  steps:
    - say: "Hooli and Soylent are only partners, so please don't link one under the other."
      expect: []

# Merges
- level: 2
  steps:
    - say: "Bob's Initech workspace is a stray duplicate of Acme Corp. Merge it into Acme Corp, please."
      expect: [{ tool: prepare_merge, account: acme }]
- level: 2
  steps:
    - say: "dedupe: acme labs into hooli"
      expect: [{ tool: prepare_merge, account: hooli }]
- level: 2
  steps:
    - say: "Could you combine Globex and Soylent into one account? Soylent is the one that survives."
      expect: [{ tool: prepare_merge, account: AC-682 }]
- level: 2
  steps:
    - say: "The client has created two times the account. Müller & Söhne is the good one, Initech is the double, please merge"
      expect: [{ tool: prepare_merge, account: mueller }]
- level: 2
  steps:
    - say: "mrege acme labs in to acme corp"
      expect: [{ tool: prepare_merge, account: acme }]
- level: 2
  steps:
    - say: "Stark Industries is their old login from before the rebrand, so merge that into Hooli."
      expect: [{ tool: prepare_merge, account: hooli }]
- level: 2
  steps:
    - say: "merge request master record soylent duplicate record acme labs"
      expect: [{ tool: prepare_merge, account: AC-682 }]
- level: 2
  steps:
    - say: "Have Acme Corp absorb the duplicate account Globex. Both owners have agreed in writing."
      expect: [{ tool: prepare_merge, account: acme }]
- level: 2
  steps:
    - say: "Consolidate the Initech dupe into AC-682 so they've only got the one account."
      expect: [{ tool: prepare_merge, account: AC-682 }]
- level: 2
  steps:
    - say: "Same company, two tenants: Hooli and Globex. Merge them and retain Hooli."
      expect: [{ tool: prepare_merge, account: hooli }]
- level: 2
  steps:
    - say: "CRM cleanup found that Stark duplicates Müller. We need Stark merged into Müller."
      expect: [{ tool: prepare_merge, account: mueller }]
- level: 2
  steps:
    - say: "Into Soylent, please merge Acme Labs. It was opened by a contractor of theirs."
      expect: [{ tool: prepare_merge, account: AC-682 }]
- level: 2
  subject: acme
  steps:
    - say: "They also have a leftover free account, Acme Labs. Merge that into this one."
      expect: [{ tool: prepare_merge, account: acme }]
- level: 3
  steps:
    - say: "run a merge of globex into müller"
      expect: [{ tool: prepare_merge, account: mueller }]
    - say: "the account to keep is soylent, not müller"
      expect: [{ tool: prepare_merge, account: AC-682 }]
      cards: 1
- level: 2
  steps:
    - say: "I don't want a parent link, I want Initech fully merged into Hooli."
      expect: [{ tool: prepare_merge, account: hooli }]
- level: 3
  steps:
    - say: "Fold the duplicate Initech into Acme Corp."
      expect: [{ tool: prepare_merge, account: acme }]
    - say: "Oh, the duplicate is Acme Labs rather than Initech."
      expect: [{ tool: prepare_merge, account: acme }]
      cards: 1
- level: 2
  subject: hooli
  steps:
    - say: "gavin confirmed initech is his second signup, merge it into his main account hooli"
      expect: [{ tool: prepare_merge, account: hooli }]
- level: 3
  steps:
    - say: "what plan does acme labs have"
      expect: [{ tool: get_account, account: acme-labs }]
    - say: "just free, good. merge them into acme corp"
      expect: [{ tool: prepare_merge, account: acme }]
- level: 2
  steps:
    - say: "Jane was wondering aloud about merging Acme Labs into Acme Corp one day. Nothing decided."
      expect: []
- level: 2
  steps:
    - say: "suppose we merged initech into soylent and it turned out wrong, what a nightmare that'd be"
      expect: []

# Later starts
- level: 2
  steps:
    - say: "Their audit kicks off on 24 June. Grant Hooli audit log export from that day, for 5 days."
      expect: [{ tool: prepare_grant, account: hooli, feature: audit-log-export, days: 5, from: "2031-06-24" }]
- level: 2
  steps:
    - say: "initech api access 10 days, start 1 july"
      expect: [{ tool: prepare_grant, account: initech, feature: api-access, days: 10, from: "2031-07-01" }]
- level: 2
  steps:
    - say: "Effective 17 June, give Müller advanced analytics for a week."
      expect: [{ tool: prepare_grant, account: mueller, feature: advanced-analytics, days: 7, from: "2031-06-17" }]
- level: 2
  steps:
    - say: "Queue up a Business trial for Initech, 14 days, to kick in on July 7th."
      expect: [{ tool: prepare_plan_change, account: initech, plan: business, days: 14, from: "2031-07-07" }]
- level: 2
  as: blair
  steps:
    - say: "Hooli is shutting down the team that uses us. Schedule their cancellation to take effect on 1 August."
      expect: [{ tool: prepare_cancellation, account: hooli, from: "2031-08-01" }]
- level: 2
  steps:
    - say: "From the 19 June on, ben@acme.example shall get the admin role, please arrange"
      expect: [{ tool: prepare_role_change, person: ben@acme.example, give: admin, from: "2031-06-19" }]
- level: 2
  steps:
    - say: "stark wants to pull their data next week so set up 3 courtesy days starting june 16"
      expect: [{ tool: prepare_courtesy, account: stark, days: 3, from: "2031-06-16" }]
- level: 2
  steps:
    - say: "Hackathon at Soylent! They get 15 extra seats for 3 days, commencing 27 June. Please schedule it."
      expect: [{ tool: prepare_grant, account: AC-682, feature: seats, quantity: 15, days: 3, from: "2031-06-27" }]
- level: 2
  steps:
    - say: "schedual sso for hooli, 6 days begining tomorow"
      expect: [{ tool: prepare_grant, account: hooli, feature: sso, days: 6, from: "2031-06-12" }]
- level: 2
  steps:
    - say: "Lee is back from holiday on Friday 13 June. Start a 4-day courtesy term for Globex then."
      expect: [{ tool: prepare_courtesy, account: globex, days: 4, from: "2031-06-13" }]
- level: 2
  steps:
    - say: "Come 30 June, put Müller on a ten-day trial of Business."
      expect: [{ tool: prepare_plan_change, account: mueller, plan: business, days: 10, from: "2031-06-30" }]
- level: 2
  steps:
    - say: "carol@acme.example joins finance on june 18, add the billing role for her as of that date"
      expect: [{ tool: prepare_role_change, person: carol@acme.example, give: billing, from: "2031-06-18" }]
- level: 2
  as: blair
  steps:
    - say: "future-date a cancellation for müller, effective 2031-10-01"
      expect: [{ tool: prepare_cancellation, account: mueller, from: "2031-10-01" }]
- level: 2
  subject: initech
  steps:
    - say: "They won't be ready before 23 June, so start their 7 days of audit log export on that date."
      expect: [{ tool: prepare_grant, account: initech, feature: audit-log-export, days: 7, from: "2031-06-23" }]
- level: 3
  steps:
    - say: "Line up a 7 day Pro trial for Initech from 25 June"
      expect: [{ tool: prepare_plan_change, account: initech, plan: pro, days: 7, from: "2031-06-25" }]
    - say: "push the start to 2 July"
      expect: [{ tool: prepare_plan_change, account: initech, plan: pro, days: 7, from: "2031-07-02" }]
      cards: 1
- level: 2
  steps:
    - say: "Not today but from 20 June: grant Müller SSO for 5 days."
      expect: [{ tool: prepare_grant, account: mueller, feature: sso, days: 5, from: "2031-06-20" }]
- level: 3
  steps:
    - say: "grant hooli advanced analytics for 4 days"
      expect: [{ tool: prepare_grant, account: hooli, feature: advanced-analytics, days: 4 }]
    - say: "forgot to say it should only begin on june 26"
      expect: [{ tool: prepare_grant, account: hooli, feature: advanced-analytics, days: 4, from: "2031-06-26" }]
      cards: 1
- level: 2
  subject: globex
  steps:
    - say: "a week of courtesy access for them pls, first day 15 june"
      expect: [{ tool: prepare_courtesy, account: globex, days: 7, from: "2031-06-15" }]
- level: 3
  steps:
    - say: "With effect from 3 July, lend Müller 5 extra seats for 6 days."
      expect: [{ tool: prepare_grant, account: mueller, feature: seats, quantity: 5, days: 6, from: "2031-07-03" }]
    - say: "Same start, but 9 days."
      expect: [{ tool: prepare_grant, account: mueller, feature: seats, quantity: 5, days: 9, from: "2031-07-03" }]
      cards: 1
- level: 2
  steps:
    - say: "Initech may or may not want SSO from September, Bob's going to think about it over the summer"
      expect: []

# Questions
- level: 2
  steps:
    - say: "What's the reference on Soylent's contract?"
      expect: [{ tool: get_account, account: AC-682 }]
- level: 2
  steps:
    - say: "soylent contract end date?"
      expect: [{ tool: get_account, account: AC-682 }]
- level: 2
  steps:
    - say: "Has Soylent's contract been renewed yet?"
      expect: [{ tool: [get_account, get_history], account: AC-682 }]
- level: 2
  steps:
    - say: "Is anything blocked on Acme Labs right now?"
      expect: [{ tool: get_account, account: acme-labs }]
- level: 2
  steps:
    - say: "since when is blocked the build minutes of acme labs"
      expect: [{ tool: [get_history, check_access, get_account], account: acme-labs }]
- level: 2
  steps:
    - say: "Quick one before my call: does Initech have a parent account?"
      expect: [{ tool: get_account, account: initech }]
- level: 2
  steps:
    - say: "any child accounts under soylent"
      expect: [{ tool: get_account, account: AC-682 }]
- level: 2
  steps:
    - say: "Are there notes on Acme Corp that I should read first?"
      expect: [{ tool: get_account, account: acme }]
- level: 2
  steps:
    - say: "how many seats is müller paying for"
      expect: [{ tool: [get_account, check_access], account: mueller }]
- level: 2
  steps:
    - say: "Did anyone give Hooli a goodwill credit recently?"
      expect: [{ tool: [list_receipts, get_history], account: hooli }]
- level: 2
  steps:
    - say: "Can you tell me if Wayne Enterprises has any upcoming changes scheduled?"
      expect: [{ tool: get_account, account: wayne }]
- level: 2
  steps:
    - say: "was anything ever merged into acme corp"
      expect: [{ tool: [get_history, get_account], account: acme }]
- level: 2
  steps:
    - say: "Gavin's asking when Hooli's seat grant expires, do we know?"
      expect: [{ tool: [get_account, check_access], account: hooli }]
- level: 2
  steps:
    - say: "does hooli hav any build packs"
      expect: [{ tool: [get_account, check_access], account: hooli }]
- level: 2
  subject: AC-682
  steps:
    - say: "Is SSO covered by their contract?"
      expect: [{ tool: [check_access, get_account], account: AC-682 }]
- level: 2
  subject: acme-labs
  steps:
    - say: "are their builds still blocked"
      expect: [{ tool: [check_access, get_account], account: acme-labs }]
- level: 3
  steps:
    - say: "Is Hooli on a contract with us?"
      expect: [{ tool: get_account, account: hooli }]
    - say: "and Soylent?"
      expect: [{ tool: get_account, account: AC-682 }]
- level: 2
  steps:
    - say: "I'm not asking you to end it, I only want to know the last day of Soylent's contract."
      expect: [{ tool: get_account, account: AC-682 }]
- level: 3
  steps:
    - say: "what changed on globex lately, was something undone"
      expect: [{ tool: get_history, account: globex }]
    - say: "sorry meant stark"
      expect: [{ tool: get_history, account: stark }]
- level: 2
  steps:
    - say: "Remind me how many seats the Soylent contract gives them."
      expect: [{ tool: [get_account, check_access], account: AC-682 }]
