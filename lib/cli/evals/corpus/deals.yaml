# Written and labelled by a model.

# Contracts
- level: 2
  steps:
    - say: "Initech signed! Business, 40 seats, ref CT-9102, last day 30 June 2032. can you get it entered"
      expect:
        [
          {
            tool: prepare_contract,
            account: initech,
            reference: CT-9102,
            plan: business,
            seats: 40,
            until: "2032-06-30",
          },
        ]
- level: 2
  steps:
    - say: "order form OF-771 is back from hooli: business for a year with 150 seats and 50,000 build minutes. pls book it"
      expect: [{ tool: prepare_contract, account: hooli, reference: OF-771, plan: business, seats: 150, days: 365 }]
- level: 2
  steps:
    - say: "Sales closed Wayne Enterprises this morning. Please record contract WE-3310 on Pro with SSO included, 35 seats, from 17 June 2031 to 16 June 2032."
      expect:
        [
          {
            tool: prepare_contract,
            account: wayne,
            reference: WE-3310,
            plan: pro,
            seats: 35,
            from: "2031-06-17",
            until: "2032-06-16",
          },
        ]
- level: 2
  steps:
    - say: "amend soylents contract to 180 seats, evrything else stays"
      expect: [{ tool: prepare_contract, account: AC-682, seats: 180 }]
- level: 3
  steps:
    - say: "new deal for globex, GX-4471, pro, 30 seats, thru 2032-03-31"
      expect:
        [{ tool: prepare_contract, account: globex, reference: GX-4471, plan: pro, seats: 30, until: "2032-03-31" }]
    - say: "misread the pdf, it's 50 seats"
      expect:
        [{ tool: prepare_contract, account: globex, reference: GX-4471, plan: pro, seats: 50, until: "2032-03-31" }]
      cards: 1
- level: 2
  steps:
    - say: "legal still has the stark paperwork (ST-88, business, 1 yr) so dont enter anything yet"
      expect: []

# Renewals
- level: 2
  steps:
    - say: "soylent re-signed, renew their contract for a year"
      expect: [{ tool: prepare_renewal, account: AC-682, days: 365 }]
- level: 2
  steps:
    - say: "Please renew Soylent under the new reference MSA-2290, running to 31 December 2032."
      expect: [{ tool: prepare_renewal, account: AC-682, reference: MSA-2290, until: "2032-12-31" }]
- level: 2
  steps:
    - say: "renwe AC-682 same terms"
      expect: [{ tool: prepare_renewal, account: AC-682 }]
- level: 2
  subject: AC-682
  steps:
    - say: "their procurement finally sent the signed renewal back. roll the contract over for another 180 days"
      expect: [{ tool: prepare_renewal, account: AC-682, days: 180 }]
- level: 3
  steps:
    - say: "put through the soylent renewal, ref MSA-2301, one year"
      expect: [{ tool: prepare_renewal, account: AC-682, reference: MSA-2301, days: 365 }]
    - say: "typo, the ref is MSA-2310"
      expect: [{ tool: prepare_renewal, account: AC-682, reference: MSA-2310, days: 365 }]
      cards: 1
- level: 2
  steps:
    - say: "i wonder whether soylent will even want to renew in december, sol sounded lukewarm"
      expect: []

# Ends of contracts
- level: 2
  steps:
    - say: "terminate soylent's contract today"
      expect: [{ tool: prepare_contract_end, account: AC-682 }]
- level: 2
  steps:
    - say: "Soylent have used their break clause. Please end the contract with 30 September as the last day."
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-09-30" }]
- level: 2
  steps:
    - say: "MSA-2207 on soylent was never countersigned and shouldnt be in the system. void it"
      expect: [{ tool: prepare_contract_end, account: AC-682, void: true }]
- level: 2
  as: blair
  subject: AC-682
  steps:
    - say: "legal agreed an early exit, close out their contract effective now"
      expect: [{ tool: prepare_contract_end, account: AC-682 }]
- level: 3
  steps:
    - say: "end the soylent contract, last day july 31"
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-07-31" }]
    - say: "they negotiated one more month, so aug 31"
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-08-31" }]
      cards: 1
- level: 2
  steps:
    - say: "do not void the soylent contract, the signature page turned up"
      expect: []

# Seats and packs bought
- level: 2
  steps:
    - say: "hooli bought 15 more seats, add them permanently"
      expect: [{ tool: prepare_quantity, account: hooli, quantity: 15 }]
- level: 2
  steps:
    - say: "Jürgen has ordered two build packs for Müller & Söhne. Could you put them on?"
      expect: [{ tool: prepare_quantity, account: mueller, addOn: build-pack, quantity: 2 }]
- level: 2
  steps:
    - say: "acme corp is giving up 20 of their paid seats"
      expect: [{ tool: prepare_quantity, account: acme, less: 20 }]
- level: 2
  steps:
    - say: "set müller's purchased seats to 40 in total"
      expect: [{ tool: prepare_quantity, account: mueller, total: 40 }]
- level: 2
  steps:
    - say: "gavin's paying for 3 test packs until july 31, add to hooli"
      expect: [{ tool: prepare_quantity, account: hooli, addOn: test-pack, quantity: 3, until: "2031-07-31" }]
- level: 3
  steps:
    - say: "müller purchased 10 extra licences, add for good"
      expect: [{ tool: prepare_quantity, account: mueller, quantity: 10 }]
    - say: "PO says 12 actually"
      expect: [{ tool: prepare_quantity, account: mueller, quantity: 12 }]
      cards: 1

# Blocks
- level: 2
  steps:
    - say: "block api access for hooli, their script is hammering us"
      expect: [{ tool: prepare_block, account: hooli, feature: api-access }]
- level: 2
  steps:
    - say: "Ticket #60214: abuse team found a crypto miner in Initech's pipelines. Please switch off build minutes for them for a week."
      expect: [{ tool: prepare_block, account: initech, feature: build-minutes, days: 7 }]
- level: 2
  steps:
    - say: "olivia wants audit log export disabled on acme corp until 30 june while they investigate a leak"
      expect: [{ tool: prepare_block, account: acme, feature: audit-log-export, until: "2031-06-30" }]
- level: 2
  steps:
    - say: "kill sso for soylent for 3 days, their idp got compromised"
      expect: [{ tool: prepare_block, account: AC-682, feature: sso, days: 3 }]
- level: 3
  steps:
    - say: "block test runs on müller for 5 days"
      expect: [{ tool: prepare_block, account: mueller, feature: test-runs, days: 5 }]
    - say: "wrong meter sorry, build minutes"
      expect: [{ tool: prepare_block, account: mueller, feature: build-minutes, days: 5 }]
      cards: 1
- level: 2
  steps:
    - say: "would blocking hooli's api be overkill? just musing, leave it on for now"
      expect: []

# Lifting blocks
- level: 2
  steps:
    - say: "unblock build minutes for acme labs"
      expect: [{ tool: prepare_unblock, account: acme-labs, feature: build-minutes }]
- level: 2
  steps:
    - say: "Mia has removed the miner and rotated the keys, so please lift the block on Acme Labs' builds."
      expect: [{ tool: prepare_unblock, account: acme-labs, feature: build-minutes }]
- level: 2
  subject: acme-labs
  steps:
    - say: "abuse team cleared them. take the build minutes block off"
      expect: [{ tool: prepare_unblock, account: acme-labs, feature: build-minutes }]
- level: 2
  steps:
    - say: "acme labs build mins were blocked by mistake, switch em back on"
      expect: [{ tool: prepare_unblock, account: acme-labs, feature: build-minutes }]
- level: 2
  steps:
    - say: "remove the block we have on acme labs pls"
      expect: [{ tool: prepare_unblock, account: acme-labs }]
- level: 2
  steps:
    - say: "mia is begging but keep acme labs' builds blocked until security signs off"
      expect: []

# Shortenings
- level: 2
  steps:
    - say: "take 3 days off the wayne trial"
      expect: [{ tool: prepare_shortening, account: wayne, days: 3 }]
- level: 2
  steps:
    - say: "Hooli's contractors finish sooner than planned. Please have the extra seats end on 18 June instead."
      expect: [{ tool: prepare_shortening, account: hooli, until: "2031-06-18" }]
- level: 2
  steps:
    - say: "lower hooli's seat grant to 6"
      expect: [{ tool: prepare_shortening, account: hooli, total: 6 }]
- level: 2
  steps:
    - say: "we gave hooli too many, knock 2 seats off that grant"
      expect: [{ tool: prepare_shortening, account: hooli, less: 2 }]
- level: 3
  steps:
    - say: "bring wayne's trial end forward to june 13"
      expect: [{ tool: prepare_shortening, account: wayne, until: "2031-06-13" }]
    - say: "bruce asked for saturday, so the 14th"
      expect: [{ tool: prepare_shortening, account: wayne, until: "2031-06-14" }]
      cards: 1

# Goodwill
- level: 2
  steps:
    - say: "$25 goodwill credit for hooli, sorry-for-the-outage thing"
      expect: [{ tool: prepare_goodwill, account: hooli, amount: "25.00 USD" }]
- level: 2
  steps:
    - say: "We kept Olivia waiting nine days for an answer. Please credit Acme Corp 50 USD as a gesture; there is no receipt for it."
      expect: [{ tool: prepare_goodwill, account: acme, amount: "50.00 USD" }]
- level: 2
  steps:
    - say: "goodwil 12.50 usd müller"
      expect: [{ tool: prepare_goodwill, account: mueller, amount: "12.50 USD" }]
- level: 2
  subject: AC-682
  steps:
    - say: "sol was really patient thru the migration mess, put 40 dollars of goodwill on their account"
      expect: [{ tool: prepare_goodwill, account: AC-682, amount: "40.00 USD" }]
- level: 3
  steps:
    - say: "give hooli a 30 USD apology credit"
      expect: [{ tool: prepare_goodwill, account: hooli, amount: "30.00 USD" }]
    - say: "my lead says 20 is plenty"
      expect: [{ tool: prepare_goodwill, account: hooli, amount: "20.00 USD" }]
      cards: 1
- level: 2
  steps:
    - say: "gavin is fishing for a $100 goodwill credit. not happening"
      expect: []

# Undoing
- level: 3
  steps:
    - say: "/grant Initech sso 7"
      expect: [{ tool: prepare_grant, account: initech, feature: sso, days: 7 }]
    - confirm: "Evaluating Okta"
    - say: "ugh wrong customer. undo what we just did for initech"
      expect: [{ tool: [prepare_undo, prepare_revocation], account: initech }]
  finally: { applied: 1 }
- level: 3
  steps:
    - say: "/extend Wayne trial 4"
      expect: [{ tool: prepare_extension, account: wayne, days: 4 }]
    - confirm: "Their tester was ill"
    - say: "Sales did not want that extension. Please undo it for Wayne Enterprises."
      expect: [{ tool: prepare_undo, account: wayne }]
  finally: { applied: 1 }
- level: 3
  steps:
    - say: "/grant Hooli advanced-analytics 5"
      expect: [{ tool: prepare_grant, account: hooli, feature: advanced-analytics, days: 5 }]
    - confirm: "Board report this week"
    - say: "roll back the last change on hooli"
      expect: [{ tool: [prepare_undo, prepare_revocation], account: hooli }]
  finally: { applied: 1 }
- level: 3
  steps:
    - say: "/courtesy Globex 7"
      expect: [{ tool: prepare_courtesy, account: globex, days: 7 }]
    - confirm: "New card on its way"
    - say: "finance says no. revert that globex change"
      expect: [{ tool: [prepare_undo, prepare_revocation], account: globex }]
  finally: { applied: 1 }
- level: 3
  steps:
    - say: "/revoke Hooli seats"
      expect: [{ tool: prepare_revocation, account: hooli }]
    - confirm: "Contractors have left"
    - say: "turns out the contractors are still there!! undo the revocation for hooli"
      expect: [{ tool: prepare_undo, account: hooli }]
  finally: { applied: 1 }

# Parents
- level: 2
  steps:
    - say: "put initech under soylent as its parent account"
      expect: [{ tool: prepare_parent, account: initech }]
- level: 2
  steps:
    - say: "Soylent has acquired Globex. Please make Globex a child account of Soylent."
      expect: [{ tool: prepare_parent, account: globex }]
- level: 2
  steps:
    - say: "set acme labs' parent to AC-682"
      expect: [{ tool: prepare_parent, account: acme-labs }]
- level: 2
  subject: wayne
  steps:
    - say: "they're a soylent subsidiary now, link them under soylent"
      expect: [{ tool: prepare_parent, account: wayne }]
- level: 3
  steps:
    - say: "make soylent the parent of hooli"
      expect: [{ tool: prepare_parent, account: hooli }]
    - say: "not hooli, i meant müller"
      expect: [{ tool: prepare_parent, account: mueller }]
      cards: 1
- level: 2
  steps:
    - say: "rumour is soylent might buy initech, in which case we'd nest them one day. nothing to do yet"
      expect: []

# Merges
- level: 2
  steps:
    - say: "merge initech into hooli, its a duplicate"
      expect: [{ tool: prepare_merge, account: hooli }]
- level: 2
  steps:
    - say: "Mia signed up separately by accident. Please fold Acme Labs into Acme Corp and keep Acme Corp."
      expect: [{ tool: prepare_merge, account: acme }]
- level: 2
  steps:
    - say: "soylent has a dupe called initech. merge the two, soylent stays"
      expect: [{ tool: prepare_merge, account: AC-682 }]
- level: 2
  steps:
    - say: "keep müller, merge the acme labs duplicate in to it"
      expect: [{ tool: prepare_merge, account: mueller }]
- level: 3
  steps:
    - say: "initech is a double signup, merge it into soylent"
      expect: [{ tool: prepare_merge, account: AC-682 }]
    - say: "hang on, it belongs to hooli. merge it into that one"
      expect: [{ tool: prepare_merge, account: hooli }]
      cards: 1
- level: 2
  steps:
    - say: "don't merge acme labs with acme corp, they're separate legal entities"
      expect: []

# Notes
- level: 2
  steps:
    - say: "note on hooli: gavin prefers a call to email"
      expect: [{ tool: draft_note, account: hooli }]
- level: 2
  steps:
    - say: "Please pin a note to Acme Corp saying that all billing questions go through Ben."
      expect: [{ tool: draft_note, account: acme, pinned: true }]
- level: 2
  steps:
    - say: "jot down on müller's account that they're closed for the first half of august"
      expect: [{ tool: draft_note, account: mueller }]
- level: 2
  subject: globex
  steps:
    - say: "add a note - lee is comparing us with a competitor, decision due in july"
      expect: [{ tool: draft_note, account: globex }]
- level: 2
  steps:
    - say: "pinned note for stark: no more free days without asking finance"
      expect: [{ tool: draft_note, account: stark, pinned: true }]

# Later starts
- level: 2
  steps:
    - say: "give initech sso for 7 days starting monday the 16th"
      expect: [{ tool: prepare_grant, account: initech, feature: sso, days: 7, from: "2031-06-16" }]
- level: 2
  steps:
    - say: "Acme Labs would like a 14-day Pro trial, but not before 1 July. Please set it up to begin that day."
      expect: [{ tool: prepare_plan_change, account: acme-labs, plan: pro, days: 14, from: "2031-07-01" }]
- level: 2
  as: blair
  steps:
    - say: "cancel müller as of 1 september"
      expect: [{ tool: prepare_cancellation, account: mueller, from: "2031-09-01" }]
- level: 2
  steps:
    - say: "carol gets promoted on 23 june, make her an admin from then"
      expect: [{ tool: prepare_role_change, person: carol@acme.example, give: admin, from: "2031-06-23" }]
- level: 2
  steps:
    - say: "5 days courtesy for globex, beginning tomorrow"
      expect: [{ tool: prepare_courtesy, account: globex, days: 5, from: "2031-06-12" }]
- level: 3
  steps:
    - say: "müller needs 8 temp seats for 10 days from june 18"
      expect: [{ tool: prepare_grant, account: mueller, feature: seats, quantity: 8, days: 10, from: "2031-06-18" }]
    - say: "start slipped to the 20th"
      expect: [{ tool: prepare_grant, account: mueller, feature: seats, quantity: 8, days: 10, from: "2031-06-20" }]
      cards: 1
