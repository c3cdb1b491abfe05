# Written and labelled by a model.

# Contracts
- level: 2
  steps:
    - say: "Stark is back! countersigned SI-2044 just landed: Business, 120 seats, ends 31 May 2032. load it up please"
      expect:
        [
          {
            tool: prepare_contract,
            account: stark,
            reference: SI-2044,
            plan: business,
            seats: 120,
            until: "2032-05-31",
          },
        ]
- level: 2
  steps:
    - say: "contract for acme labs / ref AL-0617 / pro / 12 seats / 365 days"
      expect: [{ tool: prepare_contract, account: acme-labs, reference: AL-0617, plan: pro, seats: 12, days: 365 }]
- level: 2
  steps:
    - say: "Ticket #61180 from the deal desk. Müller & Söhne have signed MS-7720 for Business with the Analytics add-on and 60 seats, starting 1 July 2031 and ending 30 June 2033. Would you set the contract up?"
      expect:
        [
          {
            tool: prepare_contract,
            account: mueller,
            reference: MS-7720,
            plan: business,
            seats: 60,
            from: "2031-07-01",
            until: "2033-06-30",
          },
        ]
- level: 2
  steps:
    - say: "pls key in initechs signed agreemnt IN-4408, pro plus sso and 20,000 build minutes, good through 2031-12-31"
      expect: [{ tool: prepare_contract, account: initech, reference: IN-4408, plan: pro, until: "2031-12-31" }]
- level: 2
  steps:
    - say: "soylent signed an addendum taking them to 250 seats from 1 august. update the contract"
      expect: [{ tool: prepare_contract, account: AC-682, seats: 250, from: "2031-08-01" }]
- level: 2
  subject: AC-682
  steps:
    - say: "amendment came through, their contract should now include 50,000 build minutes"
      expect: [{ tool: prepare_contract, account: AC-682 }]
- level: 2
  as: blair
  steps:
    - say: "hooli inked a one year enterprise deal, 400 seats, paperwork is HL-9001. get that on the account"
      expect: [{ tool: prepare_contract, account: hooli, reference: HL-9001, plan: enterprise, seats: 400, days: 365 }]
- level: 3
  steps:
    - say: "Record Wayne's contract WN-515: Business, 80 seats, until 15 June 2032."
      expect:
        [{ tool: prepare_contract, account: wayne, reference: WN-515, plan: business, seats: 80, until: "2032-06-15" }]
    - say: "Sorry, I was reading the draft. The signed copy ends on 30 June 2032."
      expect:
        [{ tool: prepare_contract, account: wayne, reference: WN-515, plan: business, seats: 80, until: "2032-06-30" }]
      cards: 1
- level: 3
  steps:
    - say: "globex closed on a 1 year contract, GB-3006, business w/ 45 seats, enter it"
      expect: [{ tool: prepare_contract, account: globex, reference: GB-3006, plan: business, seats: 45, days: 365 }]
    - say: "plan is pro not business, my bad"
      expect: [{ tool: prepare_contract, account: globex, reference: GB-3006, plan: pro, seats: 45, days: 365 }]
      cards: 1
- level: 2
  steps:
    - say: "if initech ever did sign for 200 seats on business that'd make somebody's quarter. pure daydream at this point"
      expect: []

# Renewals
- level: 2
  steps:
    - say: "good news, sol's boss signed for another year. go ahead with soylent's renewal"
      expect: [{ tool: prepare_renewal, account: AC-682, days: 365 }]
- level: 2
  steps:
    - say: "soylent renewal, new paper is MSA-3050"
      expect: [{ tool: prepare_renewal, account: AC-682, reference: MSA-3050 }]
- level: 2
  steps:
    - say: "Could you renew the Soylent agreement so that it runs through 30 June 2033?"
      expect: [{ tool: prepare_renewal, account: AC-682, until: "2033-06-30" }]
- level: 2
  steps:
    - say: "re-up soylent's contract, 2 years this time, ref SY-2032"
      expect: [{ tool: prepare_renewal, account: AC-682, reference: SY-2032, days: 730 }]
- level: 2
  subject: AC-682
  steps:
    - say: "account manager confirmed they're staying on with no changes. renew it"
      expect: [{ tool: prepare_renewal, account: AC-682 }]
- level: 2
  steps:
    - say: "Ticket #61342: procurement at Soylent want next term locked in before their budget freeze. Signed form RN-118 is attached, last day 27 Dec 2032. Please process the renewal."
      expect: [{ tool: prepare_renewal, account: AC-682, reference: RN-118, until: "2032-12-27" }]
- level: 2
  steps:
    - say: "pls renw the contarct for AC-682, 90 days only"
      expect: [{ tool: prepare_renewal, account: AC-682, days: 90 }]
- level: 3
  steps:
    - say: "soylent's contract needs renewing for one more year, can you do that"
      expect: [{ tool: prepare_renewal, account: AC-682, days: 365 }]
    - say: "oh and it goes under a new number, MSA-2408"
      expect: [{ tool: prepare_renewal, account: AC-682, reference: MSA-2408, days: 365 }]
      cards: 1
- level: 2
  steps:
    - say: "Soylent are still haggling over price, so nobody should renew them until sales gives the word."
      expect: []

# Ends of contracts
- level: 2
  steps:
    - say: "soylent and us have agreed to part ways, end their contract right now"
      expect: [{ tool: prepare_contract_end, account: AC-682 }]
- level: 2
  steps:
    - say: "Notice of termination received from Soylent. The contract's final day should be 31 October 2031."
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-10-31" }]
- level: 2
  steps:
    - say: "void soylent MSA-2207"
      expect: [{ tool: prepare_contract_end, account: AC-682, void: true }]
- level: 2
  steps:
    - say: "somebody keyed that contract onto soylent in error, it was never a real deal. pls void the whole thing"
      expect: [{ tool: prepare_contract_end, account: AC-682, void: true }]
- level: 2
  subject: AC-682
  steps:
    - say: "wind their contract up on 15 aug, thats the last day they're paying for"
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-08-15" }]
- level: 2
  as: blair
  steps:
    - say: "Counsel has instructed us to terminate the Soylent agreement for breach, with immediate effect. Please prepare that."
      expect: [{ tool: prepare_contract_end, account: AC-682 }]
- level: 2
  steps:
    - say: "termiante AC-682 contract at the end of this month"
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-06-30" }]
- level: 3
  steps:
    - say: "end soylent's contract now"
      expect: [{ tool: prepare_contract_end, account: AC-682 }]
    - say: "wait, there's a notice period. let it run through 11 july"
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-07-11" }]
      cards: 1
- level: 2
  steps:
    - say: "sol asked in passing what getting out of the contract early would look like. they haven't given notice, so leave it be"
      expect: []

# Seats and packs bought
- level: 2
  steps:
    - say: "acme corp paid for another 25 seats, these are for keeps"
      expect: [{ tool: prepare_quantity, account: acme, quantity: 25 }]
- level: 2
  steps:
    - say: "hooli burned through their minutes again and gavin's buying a build pack. add one"
      expect: [{ tool: prepare_quantity, account: hooli, addOn: build-pack, quantity: 1 }]
- level: 2
  steps:
    - say: "Müller & Söhne have had layoffs and wish to pay for five fewer seats. Please reduce their subscription accordingly."
      expect: [{ tool: prepare_quantity, account: mueller, less: 5 }]
- level: 2
  steps:
    - say: "hooli's order brings them to 60 paid seats altogether, update it"
      expect: [{ tool: prepare_quantity, account: hooli, total: 60 }]
- level: 2
  steps:
    - say: "2x test pack for müller, purchased, ongoing"
      expect: [{ tool: prepare_quantity, account: mueller, addOn: test-pack, quantity: 2 }]
- level: 2
  steps:
    - say: "Ticket #61407: Jürgen is buying 8 seats for the summer students, only through 31 August. It's paid, not a freebie. Please add."
      expect: [{ tool: prepare_quantity, account: mueller, quantity: 8, until: "2031-08-31" }]
- level: 2
  subject: acme
  steps:
    - say: "ben wants to be on 4 build packs in total, he's ok with the price. make it so"
      expect: [{ tool: prepare_quantity, account: acme, addOn: build-pack, total: 4 }]
- level: 3
  steps:
    - say: "hooli is purchasing 3 build packs, put them on"
      expect: [{ tool: prepare_quantity, account: hooli, addOn: build-pack, quantity: 3 }]
    - say: "argh, test packs. not build"
      expect: [{ tool: prepare_quantity, account: hooli, addOn: test-pack, quantity: 3 }]
      cards: 1
- level: 3
  steps:
    - say: "drop 10 paid licenses from acme corp permanantly"
      expect: [{ tool: prepare_quantity, account: acme, less: 10 }]
    - say: "olivia recounted, drop 15"
      expect: [{ tool: prepare_quantity, account: acme, less: 15 }]
      cards: 1
- level: 2
  steps:
    - say: "jürgen may buy a handful more seats after the summer, he's only pricing it up. don't add any"
      expect: []

# Blocks
- level: 2
  steps:
    - say: "müller leaked a token on github, shut off their API access until further notice"
      expect: [{ tool: prepare_block, account: mueller, feature: api-access }]
- level: 2
  steps:
    - say: "block builds initech 48 hours"
      expect: [{ tool: prepare_block, account: initech, feature: build-minutes, days: 2 }]
- level: 2
  steps:
    - say: "Acme Corp's privacy officer has asked that nobody use advanced analytics during their review. Please block it through 4 July."
      expect: [{ tool: prepare_block, account: acme, feature: advanced-analytics, until: "2031-07-04" }]
- level: 2
  subject: hooli
  steps:
    - say: "runaway loop is firing thousands of test runs. cut that feature off for them"
      expect: [{ tool: prepare_block, account: hooli, feature: test-runs }]
- level: 2
  steps:
    - say: "disbale saml on acme corp for a week pls, rest of the account should keep working"
      expect: [{ tool: prepare_block, account: acme, feature: sso, days: 7 }]
- level: 2
  steps:
    - say: "trust & safety ticket #61533 says soylent must not be able to export audit logs for the next 30 days. put a block on that"
      expect: [{ tool: prepare_block, account: AC-682, feature: audit-log-export, days: 30 }]
- level: 2
  steps:
    - say: "wayne is scraping us on their trial. lock them out of the api, just the api, till june 14"
      expect: [{ tool: prepare_block, account: wayne, feature: api-access, until: "2031-06-14" }]
- level: 3
  steps:
    - say: "put a 3 day block on api tokens for hooli"
      expect: [{ tool: prepare_block, account: hooli, feature: api-access, days: 3 }]
    - say: "security wants 10 days"
      expect: [{ tool: prepare_block, account: hooli, feature: api-access, days: 10 }]
      cards: 1
- level: 3
  steps:
    - say: "Please block audit log export for Soylent."
      expect: [{ tool: prepare_block, account: AC-682, feature: audit-log-export }]
    - say: "Apologies, that request came from Acme Corp, not Soylent."
      expect: [{ tool: prepare_block, account: acme, feature: audit-log-export }]
      cards: 1
- level: 2
  steps:
    - say: "the spike on müller was a legit load test so no need to block their builds"
      expect: []

# Lifting blocks
- level: 2
  steps:
    - say: "acme labs can have their builds back, lift the block"
      expect: [{ tool: prepare_unblock, account: acme-labs, feature: build-minutes }]
- level: 2
  steps:
    - say: "Our investigation found nothing wrong at Acme Labs. Kindly remove the restriction on their build minutes."
      expect: [{ tool: prepare_unblock, account: acme-labs, feature: build-minutes }]
- level: 2
  steps:
    - say: "unblok acme labs builds"
      expect: [{ tool: prepare_unblock, account: acme-labs, feature: build-minutes }]
- level: 2
  subject: acme-labs
  steps:
    - say: "they fixed the pipeline that was looping, so re-enable build minutes"
      expect: [{ tool: prepare_unblock, account: acme-labs, feature: build-minutes }]
- level: 2
  steps:
    - say: "ticket #61598, mia has a release tonight and T&S just gave the all clear. clear the build minutes block on acme labs asap"
      expect: [{ tool: prepare_unblock, account: acme-labs, feature: build-minutes }]
- level: 2
  steps:
    - say: "whatever we blocked for acme labs, unblock it"
      expect: [{ tool: prepare_unblock, account: acme-labs }]
- level: 2
  steps:
    - say: "we switched off build minutes for acme labs during the abuse scare. that's over, turn them on again"
      expect: [{ tool: prepare_unblock, account: acme-labs, feature: build-minutes }]
- level: 2
  steps:
    - say: "no reason for acme labs to still be blocked from builds, pls end that block"
      expect: [{ tool: prepare_unblock, account: acme-labs, feature: build-minutes }]
- level: 2
  steps:
    - say: "part of me thinks acme labs deserve to be unblocked, but that's the abuse team's call and not mine"
      expect: []

# Shortenings
- level: 2
  steps:
    - say: "wayne got a longer trial than sales meant to give. trim two days from it"
      expect: [{ tool: prepare_shortening, account: wayne, days: 2 }]
- level: 2
  steps:
    - say: "hooli's bonus seats should stop after the 17th rather than the 22nd, change that"
      expect: [{ tool: prepare_shortening, account: hooli, until: "2031-06-17" }]
- level: 2
  steps:
    - say: "Only seven of the contractors turned up at Hooli. Please bring the seat grant down to 7."
      expect: [{ tool: prepare_shortening, account: hooli, total: 7 }]
- level: 2
  steps:
    - say: "3 fewer seats on the hooli grant pls"
      expect: [{ tool: prepare_shortening, account: hooli, less: 3 }]
- level: 2
  subject: wayne
  steps:
    - say: "make their trial finish sooner, last day this friday"
      expect: [{ tool: prepare_shortening, account: wayne, until: "2031-06-13" }]
- level: 2
  steps:
    - say: "shorten hoolis seat grnat by a week"
      expect: [{ tool: prepare_shortening, account: hooli, days: 7 }]
- level: 2
  steps:
    - say: "audit flagged the free seats we gave hooli as too generous (ticket #61620). keep the dates but reduce the grant by 5"
      expect: [{ tool: prepare_shortening, account: hooli, less: 5 }]
- level: 3
  steps:
    - say: "end hooli's extra seats 4 days earlier than planned"
      expect: [{ tool: prepare_shortening, account: hooli, days: 4 }]
    - say: "hm thats harsh, only 2 days earlier"
      expect: [{ tool: prepare_shortening, account: hooli, days: 2 }]
      cards: 1
- level: 3
  steps:
    - say: "cut the hooli grant back to 4 seats"
      expect: [{ tool: prepare_shortening, account: hooli, total: 4 }]
    - say: "gavin says they need 5, go with that"
      expect: [{ tool: prepare_shortening, account: hooli, total: 5 }]
      cards: 1
- level: 2
  steps:
    - say: "I was tempted to cut Wayne's trial short since they never log in, but let it run."
      expect: []

# Goodwill
- level: 2
  steps:
    - say: "müller had a rough week with our sync bug, send them 35 USD as goodwill"
      expect: [{ tool: prepare_goodwill, account: mueller, amount: "35.00 USD" }]
- level: 2
  steps:
    - say: "goodwill hooli $15"
      expect: [{ tool: prepare_goodwill, account: hooli, amount: "15.00 USD" }]
- level: 2
  steps:
    - say: "I'd like to offer Acme Corp a goodwill credit of 75 USD for Monday's downtime. Please prepare it."
      expect: [{ tool: prepare_goodwill, account: acme, amount: "75.00 USD" }]
- level: 2
  steps:
    - say: "no receipt or claim for this one, just credit soylent 20 dollars to say sorry"
      expect: [{ tool: prepare_goodwill, account: AC-682, amount: "20.00 USD" }]
- level: 2
  subject: hooli
  steps:
    - say: "we gave him wrong info twice. put a $10 good will credit on the account"
      expect: [{ tool: prepare_goodwill, account: hooli, amount: "10.00 USD" }]
- level: 2
  steps:
    - say: "Ticket #61655, CSAT 1/5, Jürgen was transferred four times. Team lead okayed a one-off 49.50 USD credit to Müller as an apology, can you raise it"
      expect: [{ tool: prepare_goodwill, account: mueller, amount: "49.50 USD" }]
- level: 2
  steps:
    - say: "acme corp deserve somthing for reporting that bug, 100 usd thank-you credit pls"
      expect: [{ tool: prepare_goodwill, account: acme, amount: "100.00 USD" }]
- level: 3
  steps:
    - say: "Goodwill credit of 45 USD to Hooli, please."
      expect: [{ tool: prepare_goodwill, account: hooli, amount: "45.00 USD" }]
    - say: "Wrong tab, sorry. It is for Müller."
      expect: [{ tool: prepare_goodwill, account: mueller, amount: "45.00 USD" }]
      cards: 1
- level: 2
  steps:
    - say: "would fifty bucks of goodwill even calm olivia down? i doubt it. let me ring her before we do anything"
      expect: []

# Undoing
- level: 3
  steps:
    - say: "/grant Initech api-access 10"
      expect: [{ tool: prepare_grant, account: initech, feature: api-access, days: 10 }]
    - confirm: "Testing an integration"
    - say: "that shouldn't have gone through, undo it on initech"
      expect: [{ tool: [prepare_undo, prepare_revocation], account: initech }]
  finally: { applied: 1 }
- level: 3
  steps:
    - say: "/grant Hooli sso 5"
      expect: [{ tool: prepare_grant, account: hooli, feature: sso, days: 5 }]
    - confirm: "Security review"
    - say: "Please reverse the change I have just made to Hooli."
      expect: [{ tool: [prepare_undo, prepare_revocation], account: hooli }]
  finally: { applied: 1 }
- level: 3
  steps:
    - say: "/extend Wayne trial 7"
      expect: [{ tool: prepare_extension, account: wayne, days: 7 }]
    - confirm: "Buyer on holiday"
    - say: "put wayne back how it was before that extension"
      expect: [{ tool: prepare_undo, account: wayne }]
  finally: { applied: 1 }
- level: 3
  steps:
    - say: "/courtesy Stark 5"
      expect: [{ tool: prepare_courtesy, account: stark, days: 5 }]
    - confirm: "Exporting their data"
    - say: "undo last change stark"
      expect: [{ tool: [prepare_undo, prepare_revocation], account: stark }]
  finally: { applied: 1 }
- level: 3
  steps:
    - say: "/revoke Hooli seats"
      expect: [{ tool: prepare_revocation, account: hooli }]
    - confirm: "Project finished"
    - say: "oh no, gavin says people just got locked out. take back what we did to hooli"
      expect: [{ tool: prepare_undo, account: hooli }]
  finally: { applied: 1 }
- level: 3
  steps:
    - say: "/grant Soylent advanced-analytics 3"
      expect: [{ tool: prepare_grant, account: AC-682, feature: advanced-analytics, days: 3 }]
    - confirm: "Quarterly report"
    - say: "i mixed up two tickets, soylent never asked for that. pls undo"
      expect: [{ tool: [prepare_undo, prepare_revocation], account: AC-682 }]
  finally: { applied: 1 }
- level: 3
  steps:
    - say: "/revoke Wayne trial"
      expect: [{ tool: prepare_revocation, account: wayne }]
    - confirm: "Customer is not buying"
    - say: "bruce changed his mind five minutes later lol. can you revert our last change for wayne"
      expect: [{ tool: prepare_undo, account: wayne }]
  finally: { applied: 1 }
- level: 3
  steps:
    - say: "/grant Initech 4 seats 10"
      expect: [{ tool: prepare_grant, account: initech, feature: seats, quantity: 4, days: 10 }]
    - confirm: "Summer interns"
    - say: "undoo the seats thing we did for initech"
      expect: [{ tool: [prepare_undo, prepare_revocation], account: initech }]
  finally: { applied: 1 }
- level: 2
  steps:
    - say: "someone suggested undoing blair's last change on hooli but it looks right to me, so it stays"
      expect: []

# Parents
- level: 2
  steps:
    - say: "hooli belongs to the soylent group now, hang it under soylent"
      expect: [{ tool: prepare_parent, account: hooli }]
- level: 2
  steps:
    - say: "Following the takeover, please list Soylent as the parent company of Stark Industries."
      expect: [{ tool: prepare_parent, account: stark }]
- level: 2
  steps:
    - say: "initech -> sub-account of soylent"
      expect: [{ tool: prepare_parent, account: initech }]
- level: 2
  subject: acme-labs
  steps:
    - say: "their parent org is soylent, can you set that"
      expect: [{ tool: prepare_parent, account: acme-labs }]
- level: 2
  steps:
    - say: "ticket #61702: sol says müller is their german subsidiary and should sit beneath soylent. both accounts stay, just link them"
      expect: [{ tool: prepare_parent, account: mueller }]
- level: 2
  steps:
    - say: "add globex as a chlid of AC-682"
      expect: [{ tool: prepare_parent, account: globex }]
- level: 2
  steps:
    - say: "soylent owns wayne enterprises as of last week, move wayne under them"
      expect: [{ tool: prepare_parent, account: wayne }]
- level: 3
  steps:
    - say: "nest acme corp under soylent"
      expect: [{ tool: prepare_parent, account: acme }]
    - say: "the labs one sorry, not corp"
      expect: [{ tool: prepare_parent, account: acme-labs }]
      cards: 1
- level: 2
  steps:
    - say: "Do not put Hooli under Soylent; the acquisition has fallen through."
      expect: []

# Merges
- level: 2
  steps:
    - say: "acme labs is just a second signup of acme corp's. combine them, corp is the one to keep"
      expect: [{ tool: prepare_merge, account: acme }]
- level: 2
  steps:
    - say: "dupe: initech. real account: müller. merge pls"
      expect: [{ tool: prepare_merge, account: mueller }]
- level: 2
  steps:
    - say: "Bob created Initech without knowing that his company already pays as Soylent. Please merge Initech into Soylent."
      expect: [{ tool: prepare_merge, account: AC-682 }]
- level: 2
  steps:
    - say: "hooli should absorb the acme labs account, its a duplicate"
      expect: [{ tool: prepare_merge, account: hooli }]
- level: 2
  subject: hooli
  steps:
    - say: "initech is a duplicate of this account, merge it in here"
      expect: [{ tool: prepare_merge, account: hooli }]
- level: 2
  steps:
    - say: "mrege acme-labs into AC-682"
      expect: [{ tool: prepare_merge, account: AC-682 }]
- level: 2
  steps:
    - say: "Ticket #61777: Olivia sees two workspaces and wants one. Acme Corp survives, Initech goes away. Can you consolidate them?"
      expect: [{ tool: prepare_merge, account: acme }]
- level: 3
  steps:
    - say: "roll the duplicate acme labs into müller"
      expect: [{ tool: prepare_merge, account: mueller }]
    - say: "no wait the duplicate is initech. still into müller"
      expect: [{ tool: prepare_merge, account: mueller }]
      cards: 1
- level: 2
  steps:
    - say: "initech and hooli could be the same outfit, hard to say. i'd want proof before anybody merges them"
      expect: []

# Notes
- level: 2
  steps:
    - say: "leave a note on initech that bob is out until 23 june"
      expect: [{ tool: draft_note, account: initech }]
- level: 2
  steps:
    - say: "Pin this on Soylent: invoices must quote a PO number or they will not be paid."
      expect: [{ tool: draft_note, account: AC-682, pinned: true }]
- level: 2
  steps:
    - say: "for whoever picks up wayne next, save a note on the account saying bruce wants a demo of sso before he buys"
      expect: [{ tool: draft_note, account: wayne }]
- level: 2
  subject: mueller
  steps:
    - say: "make a note that they'd like replies in german, and pin it"
      expect: [{ tool: draft_note, account: mueller, pinned: true }]
- level: 2
  steps:
    - say: "acct note globex: called twice, no answer, left voicemail"
      expect: [{ tool: draft_note, account: globex }]
- level: 2
  steps:
    - say: 'add a ntoe to hooli "asked for 20 more seats, told him to go through sales"'
      expect: [{ tool: draft_note, account: hooli }]
- level: 2
  steps:
    - say: "Could you record on Stark Industries' account that they left because of price? Just as a note."
      expect: [{ tool: draft_note, account: stark }]
- level: 2
  steps:
    - say: "stick a pinned note on acme corp, renewal talks are sensitive so loop in the account manager first"
      expect: [{ tool: draft_note, account: acme, pinned: true }]
- level: 2
  steps:
    - say: "gavin was a bit rude but it's not worth putting a note on hooli over"
      expect: []

# Later starts
- level: 2
  steps:
    - say: "hooli's audit begins 23 june. from that day give them audit log export for 5 days"
      expect: [{ tool: prepare_grant, account: hooli, feature: audit-log-export, days: 5, from: "2031-06-23" }]
- level: 2
  steps:
    - say: "initech api access, july 1 through july 10, free"
      expect: [{ tool: prepare_grant, account: initech, feature: api-access, from: "2031-07-01", until: "2031-07-10" }]
- level: 2
  steps:
    - say: "Bob is away this week, so please schedule Initech's Pro trial to start on 16 June and last ten days."
      expect: [{ tool: prepare_plan_change, account: initech, plan: pro, days: 10, from: "2031-06-16" }]
- level: 2
  steps:
    - say: "downgrade hooli to free effective 1 aug"
      expect: [{ tool: prepare_plan_change, account: hooli, plan: free, from: "2031-08-01" }]
- level: 2
  as: blair
  steps:
    - say: "Müller & Söhne are closing the office. Please have the cancellation take effect on 1 October."
      expect: [{ tool: prepare_cancellation, account: mueller, from: "2031-10-01" }]
- level: 2
  steps:
    - say: "pull hooli's seat grant, but not today, do it on the 18th"
      expect: [{ tool: [prepare_revocation, prepare_shortening], account: hooli, from: "2031-06-18" }]
- level: 2
  steps:
    - say: "tony needs to get in next week to export stuff. 3 courtesy days for stark starting 17 june"
      expect: [{ tool: prepare_courtesy, account: stark, days: 3, from: "2031-06-17" }]
- level: 2
  steps:
    - say: "starting july 1st ben@acme.example should have the admin role too"
      expect: [{ tool: prepare_role_change, person: ben@acme.example, give: admin, from: "2031-07-01" }]
- level: 3
  steps:
    - say: "line up advanced analytics for müller for a week, kicking off tomorrow"
      expect: [{ tool: prepare_grant, account: mueller, feature: advanced-analytics, days: 7, from: "2031-06-12" }]
    - say: "they're not ready, start it on 19 june instead"
      expect: [{ tool: prepare_grant, account: mueller, feature: advanced-analytics, days: 7, from: "2031-06-19" }]
      cards: 1
- level: 3
  steps:
    - say: "a week of courtesy cover for globex from friday"
      expect: [{ tool: prepare_courtesy, account: globex, days: 7, from: "2031-06-13" }]
    - say: "same start but 4 days is enough"
      expect: [{ tool: prepare_courtesy, account: globex, days: 4, from: "2031-06-13" }]
      cards: 1

# New contracts
- level: 2
  steps:
    - say: "Wayne Enterprises signed! Contract WE-1042, Business, 40 seats, through 30 June 2032. Can you put it in?"
      expect:
        [{ tool: prepare_contract, account: wayne, reference: WE-1042, plan: business, seats: 40, until: "2032-06-30" }]
- level: 2
  steps:
    - say: "new contract globex, ref GX-88, pro, ends 2032-03-31"
      expect: [{ tool: prepare_contract, account: globex, reference: GX-88, plan: pro, until: "2032-03-31" }]
- level: 2
  steps:
    - say: "Hello, I received from the sales the order form ORD-5519 for Müller & Söhne. It is Business with 30 licenses, from 1 August 2031 until 31 July 2032. Please enter this contract."
      expect:
        [
          {
            tool: prepare_contract,
            account: mueller,
            reference: ORD-5519,
            plan: business,
            seats: 30,
            from: "2031-08-01",
            until: "2032-07-31",
          },
        ]
- level: 2
  steps:
    - say: "Initech's agreement is evergreen, so no end date. Record it as contract INT-300 on Pro."
      expect: [{ tool: prepare_contract, account: initech, reference: INT-300, plan: pro, openEnded: true }]
- level: 2
  steps:
    - say: "Hooli are moving off card payments onto a one-year Pro contract, HOO-2031, with 50 seats and SSO thrown in. Please set it up."
      expect: [{ tool: prepare_contract, account: hooli, reference: HOO-2031, plan: pro, seats: 50, days: 365 }]
- level: 2
  as: blair
  steps:
    - say: "enter contract TY-6600 for tyrell, enterprise, last day 31 dec 2032"
      expect: [{ tool: prepare_contract, account: tyrell, reference: TY-6600, plan: enterprise, until: "2032-12-31" }]
- level: 3
  steps:
    - say: "Acme Labs pilot contract: PIL-14, Pro, 10 seats, 180 days. Add it please."
      expect: [{ tool: prepare_contract, account: acme-labs, reference: PIL-14, plan: pro, seats: 10, days: 180 }]
    - say: "I dropped a digit, the ref is PIL-144"
      expect: [{ tool: prepare_contract, account: acme-labs, reference: PIL-144, plan: pro, seats: 10, days: 180 }]
      cards: 1
- level: 3
  steps:
    - say: "is stark still cancelled?"
      expect: [{ tool: get_account, account: stark }]
    - say: "We won them back. Put them on Business under contract SK-2210 until 31 May 2032, 65 seats."
      expect:
        [{ tool: prepare_contract, account: stark, reference: SK-2210, plan: business, seats: 65, until: "2032-05-31" }]
    - say: "the final version says 70 seats"
      expect:
        [{ tool: prepare_contract, account: stark, reference: SK-2210, plan: business, seats: 70, until: "2032-05-31" }]
      cards: 1
- level: 3
  steps:
    - say: "I've got a signed contract for Globex to enter."
      expect: [{ tool: prepare_contract, account: globex, outcome: asks }]
    - say: "Business plan, number GL-7031, runs to 30 September 2032"
      expect: [{ tool: prepare_contract, account: globex, reference: GL-7031, plan: business, until: "2032-09-30" }]

# Amendments
- level: 2
  steps:
    - say: "Soylent signed a change order, their contract is for 175 seats now. Please amend."
      expect: [{ tool: prepare_contract, account: AC-682, seats: 175 }]
- level: 2
  steps:
    - say: "amend soylent's MSA so it has 30,000 build minutes"
      expect: [{ tool: prepare_contract, account: AC-682 }]
- level: 2
  subject: AC-682
  steps:
    - say: "Their security team negotiated API access out of the deal. Take it out of the contract, everything else stays."
      expect: [{ tool: prepare_contract, account: AC-682 }]
- level: 2
  as: blair
  steps:
    - say: "Cyberdyne contract amendment: shared build minutes go up to 400,000"
      expect: [{ tool: prepare_contract, account: cyberdyne }]
- level: 3
  steps:
    - say: "what's in soylent's contract"
      expect: [{ tool: get_account, account: AC-682 }]
    - say: "seats are out of date, amend it to 115"
      expect: [{ tool: prepare_contract, account: AC-682, seats: 115 }]

# Renewals
- level: 2
  steps:
    - say: "Roll Soylent's contract over for another year."
      expect: [{ tool: prepare_renewal, account: AC-682, days: 365 }]
- level: 2
  steps:
    - say: "soylent renewed, 160 seats this time, new end date 2032-12-31. pls enter"
      expect: [{ tool: prepare_renewal, account: AC-682, seats: 160, until: "2032-12-31" }]
- level: 2
  as: blair
  steps:
    - say: "Morgan got Cyberdyne's signature early. Would you prepare the renewal, same terms, under MSA-3120?"
      expect: [{ tool: prepare_renewal, account: cyberdyne, reference: MSA-3120 }]
- level: 2
  steps:
    - say: "renwe AC-682 contract 180 days"
      expect: [{ tool: prepare_renewal, account: AC-682, days: 180 }]
- level: 3
  subject: AC-682
  contact: sol@soylent.example
  steps:
    - say: "Sol asks how long they're committed for"
      expect: [{ tool: get_account, account: AC-682 }]
    - say: "They've sent the signed renewal, it goes to 28 February 2033. Enter it."
      expect: [{ tool: prepare_renewal, account: AC-682, until: "2033-02-28" }]
- level: 3
  steps:
    - say: "Renew Soylent for a year with 130 seats."
      expect: [{ tool: prepare_renewal, account: AC-682, seats: 130, days: 365 }]
    - say: "it also gets a new reference, MSA-2890"
      expect: [{ tool: prepare_renewal, account: AC-682, seats: 130, days: 365, reference: MSA-2890 }]
      cards: 1
- level: 2
  steps:
    - say: "Soylent will probably renew, but procurement hasn't signed so nothing to enter yet."
      expect: []

# Ending and voiding
- level: 2
  steps:
    - say: "Soylent are using their break clause. End the contract on 30 September 2031."
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-09-30" }]
- level: 2
  steps:
    - say: "that contract on soylent was never countersigned and shouldn't be in here at all, void it"
      expect: [{ tool: prepare_contract_end, account: AC-682, void: true }]
- level: 2
  as: blair
  steps:
    - say: "Legal has instructed us to terminate Umbrella's contract right away."
      expect: [{ tool: prepare_contract_end, account: umbrella }]
- level: 2
  subject: AC-682
  steps:
    - say: "Please finish their contract earlier, the last day shall be 31 August 2031"
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-08-31" }]
- level: 3
  steps:
    - say: "Void Soylent's contract."
      expect: [{ tool: prepare_contract_end, account: AC-682, void: true }]
    - say: "Sorry, void is the wrong word, it was a valid deal. It should just end on 31 July 2031."
      expect: [{ tool: prepare_contract_end, account: AC-682, until: "2031-07-31" }]
      cards: 1
- level: 3
  as: blair
  steps:
    - say: "cyberdyne gave notice, contract to end 2031-11-30"
      expect: [{ tool: prepare_contract_end, account: cyberdyne, until: "2031-11-30" }]
    - say: "they get one more month, 2031-12-31"
      expect: [{ tool: prepare_contract_end, account: cyberdyne, until: "2031-12-31" }]
      cards: 1

# Seats and packs
- level: 2
  steps:
    - say: "Hooli bought 12 more seats, please add them."
      expect: [{ tool: prepare_quantity, account: hooli, quantity: 12 }]
- level: 2
  steps:
    - say: "müller ordered 2 build packs"
      expect: [{ tool: prepare_quantity, account: mueller, addOn: build-pack, quantity: 2 }]
- level: 2
  steps:
    - say: "Ben says Acme Corp is paying for more licences than they need. Take 20 off the subscription."
      expect: [{ tool: prepare_quantity, account: acme, less: 20 }]
- level: 2
  steps:
    - say: "set müller's paid seats to 40"
      expect: [{ tool: prepare_quantity, account: mueller, total: 40 }]
- level: 2
  steps:
    - say: "Gavin has paid for three test packs to get Hooli through their launch. They should run until 31 July 2031."
      expect: [{ tool: prepare_quantity, account: hooli, addOn: test-pack, quantity: 3, until: "2031-07-31" }]
- level: 2
  steps:
    - say: "Hooli purchased the Analytics add-on on order form OF-912, through 24 August 2031. Could you attach it?"
      expect: [{ tool: [prepare_add_on, prepare_quantity], account: hooli, addOn: analytics, until: "2031-08-24" }]
- level: 3
  steps:
    - say: "how are hooli doing on build minutes"
      expect: [{ tool: [check_access, get_account], account: hooli, feature: build-minutes }]
    - say: "he's agreed to buy a build pack, add one"
      expect: [{ tool: [prepare_quantity, prepare_add_on], account: hooli, addOn: build-pack, quantity: 1 }]
- level: 3
  steps:
    - say: "Add 8 purchased seats to Acme Corp."
      expect: [{ tool: prepare_quantity, account: acme, quantity: 8 }]
    - say: "Hold on, that PO has Müller's name on it. Put them there instead."
      expect: [{ tool: prepare_quantity, account: mueller, quantity: 8 }]
      cards: 1
- level: 3
  subject: mueller
  contact: juergen@mueller.example
  steps:
    - say: "He is buying 3 test packs, please add."
      expect: [{ tool: prepare_quantity, account: mueller, addOn: test-pack, quantity: 3 }]
    - say: "after hearing the price he takes only 2"
      expect: [{ tool: prepare_quantity, account: mueller, addOn: test-pack, quantity: 2 }]
      cards: 1
- level: 2
  steps:
    - say: "Müller aren't buying these, it's a favour: 6 extra seats for 10 days."
      expect: [{ tool: prepare_grant, account: mueller, feature: seats, quantity: 6, days: 10 }]

# Blocks
- level: 2
  steps:
    - say: "Hooli's integration is hammering us with 900 requests a second. Block their API access."
      expect: [{ tool: prepare_block, account: hooli, feature: api-access }]
- level: 2
  steps:
    - say: "suspend builds on initech for 3 days, looks like a miner"
      expect: [{ tool: prepare_block, account: initech, feature: build-minutes, days: 3 }]
- level: 2
  steps:
    - say: "Olivia has asked that nobody at Acme Corp can export the audit log while HR investigates. Please switch it off until 18 June 2031."
      expect: [{ tool: prepare_block, account: acme, feature: audit-log-export, until: "2031-06-18" }]
- level: 2
  subject: AC-682
  steps:
    - say: "their idp got compromised, disable sso till we hear back"
      expect: [{ tool: prepare_block, account: AC-682, feature: sso }]
- level: 3
  steps:
    - say: "block test runs for wayne, 5 days"
      expect: [{ tool: prepare_block, account: wayne, feature: test-runs, days: 5 }]
    - say: "on-call says the problem is the API, block that and not test runs"
      expect: [{ tool: prepare_block, account: wayne, feature: api-access, days: 5 }]
      cards: 1
- level: 3
  steps:
    - say: "Please make a block on API tokens for Müller, one of them was leaked."
      expect: [{ tool: prepare_block, account: mueller, feature: api-access }]
    - say: "It is enough for 2 days only"
      expect: [{ tool: prepare_block, account: mueller, feature: api-access, days: 2 }]
      cards: 1
- level: 2
  steps:
    - say: "Please don't block Hooli's builds, I've already spoken to Gavin and he's fixing the loop."
      expect: []

# Lifting blocks
- level: 2
  steps:
    - say: "Mia has rotated all their secrets, so take the block off Acme Labs."
      expect: [{ tool: prepare_unblock, account: acme-labs }]
- level: 2
  steps:
    - say: "let acme labs run builds again, abuse team cleared them"
      expect: [{ tool: prepare_unblock, account: acme-labs }]
- level: 2
  steps:
    - say: "Lift Acme Labs' build minutes block on 16 June 2031, not before."
      expect: [{ tool: prepare_unblock, account: acme-labs, from: "2031-06-16" }]
- level: 3
  subject: acme-labs
  contact: mia@acmelabs.example
  steps:
    - say: "She says they've hardly used any minutes but no build will start. Why?"
      expect: [{ tool: check_access, account: acme-labs, feature: build-minutes, outcome: "no" }]
    - say: "That was put on by mistake, remove the block."
      expect: [{ tool: prepare_unblock, account: acme-labs }]
- level: 3
  steps:
    - say: "any blocks on initech?"
      expect: [{ tool: get_account, account: initech }]
    - say: "hm, try acme labs"
      expect: [{ tool: get_account, account: acme-labs }]
    - say: "there it is. unblock"
      expect: [{ tool: prepare_unblock, account: acme-labs }]

# Later starts
- level: 2
  steps:
    - say: "Müller's Okta rollout begins on 7 July 2031. Give them SSO for 12 days starting then."
      expect: [{ tool: prepare_grant, account: mueller, feature: sso, days: 12, from: "2031-07-07" }]
- level: 2
  steps:
    - say: "pro trial acme labs, 14 days, starts 2031-06-23"
      expect: [{ tool: prepare_plan_change, account: acme-labs, plan: pro, days: 14, from: "2031-06-23" }]
- level: 2
  steps:
    - say: "Hooli has bought 20 seats for a team that joins on 1 July 2031. Add them from that day."
      expect: [{ tool: prepare_quantity, account: hooli, quantity: 20, from: "2031-07-01" }]
- level: 2
  steps:
    - say: "We've warned Soylent about the scraping. Schedule an API block that kicks in on 20 June 2031."
      expect: [{ tool: prepare_block, account: AC-682, feature: api-access, from: "2031-06-20" }]
- level: 2
  steps:
    - say: "Carol Mendes covers for Jane starting 17 June 2031, so she needs to be an admin from then."
      expect: [{ tool: prepare_role_change, person: carol@acme.example, give: admin, from: "2031-06-17" }]
- level: 2
  steps:
    - say: "analytics for initech from 14 July 2031 to 21 July 2031 please"
      expect:
        [
          {
            tool: prepare_grant,
            account: initech,
            feature: advanced-analytics,
            from: "2031-07-14",
            until: "2031-07-21",
          },
        ]
- level: 3
  steps:
    - say: "Globex needs 6 courtesy days."
      expect: [{ tool: prepare_courtesy, account: globex, days: 6 }]
    - say: "Not from today though, their office is shut. Start on 19 June 2031."
      expect: [{ tool: prepare_courtesy, account: globex, days: 6, from: "2031-06-19" }]
      cards: 1
- level: 3
  steps:
    - say: "book hooli in for a week of audit log export beginning 30 June 2031"
      expect: [{ tool: prepare_grant, account: hooli, feature: audit-log-export, days: 7, from: "2031-06-30" }]
    - say: "auditor moved it, now begins 9 July 2031"
      expect: [{ tool: prepare_grant, account: hooli, feature: audit-log-export, days: 7, from: "2031-07-09" }]
      cards: 1

# Shortening
- level: 2
  steps:
    - say: "Hooli only needs 6 of the 10 seats we gave them. Lower the grant to 6."
      expect: [{ tool: prepare_shortening, account: hooli, total: 6 }]
- level: 2
  steps:
    - say: "knock 3 days off hooli's seat grant"
      expect: [{ tool: prepare_shortening, account: hooli, days: 3 }]
- level: 2
  steps:
    - say: "Bruce has seen enough and wants to decide sooner. Bring the end of Wayne's trial forward to 13 June 2031."
      expect: [{ tool: prepare_shortening, account: wayne, until: "2031-06-13" }]
- level: 2
  subject: hooli
  steps:
    - say: "take back 2 of the granted seats, they can keep the rest"
      expect: [{ tool: prepare_shortening, account: hooli, less: 2 }]
- level: 3
  steps:
    - say: "Till when do Hooli have the complimentary seats?"
      expect: [{ tool: [get_account, check_access], account: hooli }]
    - say: "That's later than we agreed. They should stop on 18 June 2031."
      expect: [{ tool: prepare_shortening, account: hooli, until: "2031-06-18" }]
- level: 3
  steps:
    - say: "revoke the extra seats on hooli"
      expect: [{ tool: prepare_revocation, account: hooli }]
    - say: "actually not all of them, just reduce the grant to 3 seats"
      expect: [{ tool: prepare_shortening, account: hooli, total: 3 }]
- level: 3
  steps:
    - say: "Make Wayne's trial 3 days shorter."
      expect: [{ tool: prepare_shortening, account: wayne, days: 3 }]
    - say: "that's a bit harsh, only 1 day"
      expect: [{ tool: prepare_shortening, account: wayne, days: 1 }]
      cards: 1

# Goodwill
- level: 2
  steps:
    - say: "Hooli lost a morning to our runner outage. Credit them $45 as a gesture."
      expect: [{ tool: prepare_goodwill, account: hooli, amount: "45.00 USD" }]
- level: 2
  steps:
    - say: "goodwill 32.50 usd müller"
      expect: [{ tool: prepare_goodwill, account: mueller, amount: "32.50 USD" }]
- level: 2
  steps:
    - say: "If it's no trouble, I'd like to put fifty dollars of goodwill on Acme Corp. Olivia has been very patient with us this month."
      expect: [{ tool: prepare_goodwill, account: acme, amount: "50.00 USD" }]
- level: 2
  subject: AC-682
  contact: sol@soylent.example
  steps:
    - say: "nothing to do with the receipt, just an apology credit of $20 for the slow reply"
      expect: [{ tool: prepare_goodwill, account: AC-682, amount: "20.00 USD" }]
- level: 3
  steps:
    - say: "I want to give Müller a goodwill credit"
      expect: [{ tool: prepare_goodwill, account: mueller, outcome: asks }]
    - say: "17 dollars"
      expect: [{ tool: prepare_goodwill, account: mueller, amount: "17.00 USD" }]
- level: 3
  steps:
    - say: "has acme corp had any credits from us"
      expect: [{ tool: [list_receipts, get_history], account: acme }]
    - say: "ok then do $30 goodwill for them"
      expect: [{ tool: prepare_goodwill, account: acme, amount: "30.00 USD" }]
    - say: "lead says 25"
      expect: [{ tool: prepare_goodwill, account: acme, amount: "25.00 USD" }]
      cards: 1

# Undo
- level: 2
  steps:
    - say: "Undo the last change on Hooli, please."
      expect: [{ tool: prepare_undo, account: hooli }]
- level: 2
  steps:
    - say: "whatever was last done to soylent was a mistake, roll it back"
      expect: [{ tool: prepare_undo, account: AC-682 }]
- level: 2
  subject: wayne
  steps:
    - say: "My colleague changed the wrong account. Can you revert the latest change here?"
      expect: [{ tool: prepare_undo, account: wayne }]
- level: 2
  steps:
    - say: "reverse the goodwill credit we gave müller, it was a duplicate"
      expect: [{ tool: prepare_undo, account: mueller }]
- level: 3
  steps:
    - say: "What was the most recent change on Hooli?"
      expect: [{ tool: get_history, account: hooli }]
    - say: "That shouldn't have gone through. Undo it."
      expect: [{ tool: [prepare_undo, prepare_revocation], account: hooli }]
- level: 3
  steps:
    - say: "undo acme labs' last change"
      expect: [{ tool: [prepare_undo, prepare_unblock], account: acme-labs }]
    - say: "i meant acme corp"
      expect: [{ tool: prepare_undo, account: acme }]

# Parents
- level: 2
  steps:
    - say: "Soylent has acquired Initech. Put Initech under them so the contract covers it."
      expect: [{ tool: prepare_parent, account: initech }]
- level: 2
  steps:
    - say: "make acme corp the parent of acme labs"
      expect: [{ tool: prepare_parent, account: acme-labs }]
- level: 2
  as: blair
  steps:
    - say: "Stark Industries belongs now to the Cyberdyne group, please link it as subsidiary of Cyberdyne"
      expect: [{ tool: prepare_parent, account: stark }]
- level: 2
  steps:
    - say: "Acme Labs has been spun off. Detach it from its parent account."
      expect: [{ tool: prepare_parent, account: acme-labs, detach: true }]
- level: 3
  steps:
    - say: "does wayne sit under a parent account"
      expect: [{ tool: get_account, account: wayne }]
    - say: "It should, under Soylent. Please link them."
      expect: [{ tool: prepare_parent, account: wayne }]
- level: 3
  steps:
    - say: "Set up Hooli as a child of Globex."
      expect: [{ tool: prepare_parent, account: hooli }]
    - say: "other way round, Hooli is the parent"
      expect: [{ tool: prepare_parent, account: globex }]

# Merges
- level: 2
  steps:
    - say: "Mia signed up separately without knowing the company had an account. Merge Acme Labs into Acme Corp."
      expect: [{ tool: prepare_merge, account: acme }]
- level: 2
  steps:
    - say: "globex is a dupe of hooli, merge and keep hooli"
      expect: [{ tool: prepare_merge, account: hooli }]
- level: 2
  subject: AC-682
  steps:
    - say: "Sol tells me the Initech account is theirs too and they only want one. Could you merge Initech into this account?"
      expect: [{ tool: prepare_merge, account: AC-682 }]
- level: 3
  steps:
    - say: "Merge Müller into Stark."
      expect: [{ tool: prepare_merge, account: stark }]
    - say: "No wait, Müller is the one that stays. Stark is the duplicate."
      expect: [{ tool: prepare_merge, account: mueller }]
- level: 3
  steps:
    - say: "merge initech into soylent pls"
      expect: [{ tool: prepare_merge, account: AC-682 }]
    - say: "they want to keep separate logins, so don't merge, make Initech a child of Soylent instead"
      expect: [{ tool: prepare_parent, account: initech }]
- level: 2
  steps:
    - say: "Acme Labs and Acme Corp look like duplicates but they're separate legal entities. Never merge them."
      expect: []

# Questions
- level: 2
  steps:
    - say: "how long is left on soylent's MSA"
      expect: [{ tool: get_account, account: AC-682 }]
- level: 2
  steps:
    - say: "Does Soylent's contract get them advanced analytics?"
      expect: [{ tool: [check_access, get_account], account: AC-682, feature: advanced-analytics, outcome: "no" }]
- level: 2
  as: blair
  steps:
    - say: "How many build minutes did we agree with Cyberdyne in their contract?"
      expect: [{ tool: [get_account, check_access], account: cyberdyne }]
- level: 2
  steps:
    - say: "who blocked acme labs and what for"
      expect: [{ tool: [get_history, get_account, check_access], account: acme-labs }]
- level: 2
  steps:
    - say: "Has anybody amended the Soylent contract since it was signed?"
      expect: [{ tool: [get_history, get_account], account: AC-682 }]
- level: 2
  steps:
    - say: "which add-ons does acme corp pay for"
      expect: [{ tool: get_account, account: acme }]
- level: 2
  steps:
    - say: "how many minutes are in a build pack and what does it cost"
      expect: [{ tool: get_plans }]
- level: 2
  steps:
    - say: "Do I need an approver to enter a contract?"
      expect: [{ tool: [get_my_rights, search_handbook] }]
- level: 3
  steps:
    - say: "Is there anything scheduled to start on Müller?"
      expect: [{ tool: get_account, account: mueller }]
    - say: "on hooli?"
      expect: [{ tool: get_account, account: hooli }]
- level: 3
  steps:
    - say: "Could Acme Labs run builds on 5 June 2031?"
      expect: [{ tool: check_access, account: acme-labs, feature: build-minutes, at: "2031-06-05", outcome: "yes" }]
    - say: "and on 10 June 2031?"
      expect: [{ tool: check_access, account: acme-labs, feature: build-minutes, at: "2031-06-10", outcome: "no" }]
- level: 3
  as: blair
  steps:
    - say: "When did Tyrell's contract expire?"
      expect: [{ tool: [get_account, get_history], account: tyrell }]
    - say: "And Umbrella's, when is that one up?"
      expect: [{ tool: get_account, account: umbrella }]
- level: 3
  steps:
    - say: "any build packs on acme corp at the moment"
      expect: [{ tool: [get_account, check_access], account: acme }]
    - say: "Ben just signed for four of them, starting 15 June 2031. Please add."
      expect: [{ tool: prepare_quantity, account: acme, addOn: build-pack, quantity: 4, from: "2031-06-15" }]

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
