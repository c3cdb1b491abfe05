# Model-written and model-labelled, without sight of the code or of the other questions.

# Answerable
- turns:
    - ask: "paid feature is broken and there's no workaround, how fast do i have to respond"
      key:
        - { page: escalations-and-holds, words: "Answer high priority tickets within four business hours" }
- turns:
    - ask: "The founder is stepping down next month. How does she transfer the account to someone else?"
      key:
        - { page: seats-and-members, words: "make the new person an Owner first" }
- turns:
    - ask: "what's the absolute most days we can give an account, even with approval"
      key:
        - { page: policies-in-force, words: "Nobody may give more than 90 days in all" }
- turns:
    - ask: "can our workspace admin approve my request"
      key:
        - { page: policies-in-force, words: "by this role reads no account and approves nothing" }
- turns:
    - ask: "What's the first thing I should offer on the save ladder?"
      key:
        - { page: retention-discounts, words: "Suggest a smaller plan that fits what they really use" }
- turns:
    - ask: "they had a retention discount last year, can they have another"
      key:
        - { page: retention-discounts, words: "a retention discount only once in two years" }
- turns:
    - ask: "customer uses loads of emojis, can i use them back"
      key:
        - { page: writing-to-customers, words: "Do not use emoji in replies, even if the customer does" }
- turns:
    - ask: "Can I hint that there might be a better deal if they turn this one down?"
      key:
        - { page: retention-discounts, words: "or that a better offer might follow" }
- turns:
    - ask: "what does the customer need to send us to claim a service credit"
      key:
        - { page: billing-and-service-credits, words: "the number of the receipt for the affected period" }
- turns:
    - ask: "a reporter is asking for a comment, where do i send them"
      key:
        - { page: escalations-and-holds, words: "Pass questions from journalists to Communications" }
- turns:
    - ask: "need a credit card for a trial?"
      key:
        - { page: trials-and-how-they-end, words: "You do not need a payment card to start a trial" }
- turns:
    - ask: "The owner has written asking us to wipe their data early. How quickly does that get done?"
      key:
        - { page: cancelling-and-data-retention, words: "early erasure, which we complete within ten business days" }
- turns:
    - ask: "ticket came from inside the app, do i still need to send a code"
      key:
        - { page: verifying-a-contact, words: "a ticket sent from inside the product verifies its sender" }
- turns:
    - ask: "Their billing contact is asking to upgrade the plan. Are they allowed to request that?"
      key:
        - { page: policies-in-force, words: "the Billing role may ask support for plan changes and credits" }
- turns:
    - ask: "Can I cancel an account if none of their contacts asked for it?"
      key:
        - { page: policies-in-force, words: "A cancellation needs a contact who asked for it, or an approver" }
- turns:
    - ask: "The police have emailed asking about one of our users. What should I do?"
      key:
        - { page: escalations-and-holds, words: "Forward legal threats and requests from the police to Legal" }
- turns:
    - ask: "If they enforce SSO and Okta goes down, is everybody locked out?"
      key:
        - { page: setting-up-single-sign-on, words: "Owners keep a password as a fallback" }
- turns:
    - ask: "owner cancelled yesterday but now wants to stay, term runs till june. can it be undone?"
      key:
        - { page: cancelling-and-data-retention, words: "A scheduled cancellation can be called off at any time" }
- turns:
    - ask: "who has to ask before we change a member's role"
      key:
        - { page: policies-in-force, words: "A member's role changes at an owner's request" }
        - { page: seats-and-members, words: "ask an owner of your account to change it" }
- turns:
    - ask: "I want to grant API access for three weeks. Does that need approving?"
      key:
        - { page: policies-in-force, words: "Grants of one feature for more than 14 days in all" }
- turns:
    - ask: "They're four months into an annual plan and want to quit today. Do they get the rest of the money back?"
      key:
        - { page: cancelling-and-data-retention, words: "we do not refund the unused part of a term" }
- turns:
    - ask: "Customer accidentally pushed their API token to a public repo. Who do I tell?"
      key:
        - { page: escalations-and-holds, words: "Report a leaked token or a suspected takeover to the Security team" }
- turns:
    - ask: "How many red flags before I treat it as fraud?"
      key:
        - { page: fraud-signals, words: "Treat two or more signals in the same week as suspected fraud" }
- turns:
    - ask: "What is an auditor allowed to do?"
      key:
        - { page: policies-in-force, words: "An auditor reads, exports and verifies the audit log" }
- turns:
    - ask: "When does the clock start and stop on an outage?"
      key:
        - { page: handling-outage-claims, words: "An outage counts from the first failed health check" }
- turns:
    - ask: "Customer is demanding to know why they've been suspended. It's a hold for a chargeback. What am I allowed to say?"
      key:
        - { page: escalations-and-holds, words: "Tell the customer only that the account is under review" }
- turns:
    - ask: "What do I tell the customer while their change is still waiting for approval?"
      key:
        - { page: writing-to-customers, words: "say that it has been requested and is being reviewed" }
- turns:
    - ask: "Do invites that haven't been accepted count against the seat limit?"
      key:
        - { page: seats-and-members, words: "A pending invitation takes no seat until it is accepted" }
- turns:
    - ask: "which plans have saml"
      key:
        - { page: plans-and-features, words: "(also called SSO and SAML): included in the Business and Enterprise" }
        - { page: plans-and-features, words: "The Business plan includes 100 seats, API access, single sign-on" }
        - {
            page: plans-and-features,
            words: "The Enterprise plan includes unlimited seats, API access, single sign-on",
          }
- turns:
    - ask: "I'm an approver and I prepared this change myself. Can I approve it too?"
      key:
        - { page: policies-in-force, words: "Nobody decides on a change that they prepared or confirmed" }
- turns:
    - ask: "Is there a penalty for cancelling?"
      key:
        - { page: cancelling-and-data-retention, words: "There is no cancellation fee" }
- turns:
    - ask: "how long before an invite link expires"
      key:
        - { page: seats-and-members, words: "An invitation link expires after ten days" }
- turns:
    - ask: "Can a service credit be paid out as cash instead?"
      key:
        - { page: billing-and-service-credits, words: "taken off your next invoice, and is never paid out as cash" }
- turns:
    - ask: "when do backups get wiped"
      key:
        - { page: cancelling-and-data-retention, words: "Backup copies are erased 35 days after the live data" }
- turns:
    - ask: "The owner's email was changed this morning and a full export ran an hour later. Is that a warning sign?"
      key:
        - { page: fraud-signals, words: "the owner's email address changes and a full export follows" }
- turns:
    - ask: "The owner wants to close their subscription themselves. Where do they do it?"
      key:
        - { page: cancelling-and-data-retention, words: "An owner can cancel from Settings, under Plan" }
- turns:
    - ask: "Which plan has advanced analytics built in?"
      key:
        - { page: plans-and-features, words: "Advanced analytics: included in the Enterprise plan" }
        - { page: plans-and-features, words: "single sign-on, audit log export, advanced analytics" }
- turns:
    - ask: "can a viewer request changes from us"
      key:
        - { page: policies-in-force, words: "the Viewer role may ask support for no change" }
- turns:
    - ask: "How many licenses come with Business?"
      key:
        - { page: plans-and-features, words: "The Business plan includes 100 seats, API access, single sign-on" }
- turns:
    - ask: "What do you get with Pro?"
      key:
        - { page: plans-and-features, words: "The Pro plan includes 25 seats, API access" }
- turns:
    - ask: "how many courtesy days can i give without approval"
      key:
        - { page: policies-in-force, words: "More than 14 days of courtesy cover in all need an approver" }
- turns:
    - ask: "verified someone by call back, how long is that good for"
      key:
        - { page: policies-in-force, words: "by a signed-in ticket, and otherwise for 30 minutes" }
- turns:
    - ask: "Which plans come with API tokens?"
      key:
        - { page: plans-and-features, words: "included in the Pro, Business and Enterprise plans" }
        - { page: plans-and-features, words: "The Pro plan includes 25 seats, API access" }
        - { page: plans-and-features, words: "The Business plan includes 100 seats, API access, single sign-on" }
        - {
            page: plans-and-features,
            words: "unlimited seats, API access, single sign-on, audit log export, advanced analytics",
          }
- turns:
    - ask: "Does the customer get a heads-up before a grant runs out?"
      key:
        - { page: grants-and-courtesy-terms, words: "The customer gets no reminder before a grant ends" }
- turns:
    - ask: "They have 40 people active and want to drop to Pro. Can I move them as they are?"
      key:
        - { page: policies-in-force, words: "only to a plan that has at least as many seats" }
        - { page: seats-and-members, words: "Before moving to a smaller plan, remove members until you fit" }
- turns:
    - ask: "Can I paste bits of the engineers' chat to show the customer what happened?"
      key:
        - { page: handling-outage-claims, words: "Share only the published incident summary with customers" }
- turns:
    - ask: "Customer swears we were down on Tuesday but I see nothing in the incident log. What next?"
      key:
        - { page: handling-outage-claims, words: "If the log shows nothing, ask the customer for request IDs" }
- turns:
    - ask: "Can an account end up with no owner at all?"
      key:
        - { page: customer-roles, words: "An account always keeps at least one such member" }
- turns:
    - ask: "what's the most we can credit on one receipt in pounds"
      key:
        - { page: policies-in-force, words: "may come to 1,000.00 GBP at most" }
- turns:
    - ask: "is it ok to tell a customer how much i can credit without approval"
      key:
        - { page: writing-to-customers, words: "Never quote our approval thresholds or internal limits to a customer" }
- turns:
    - ask: 'is "customer asked" good enough as the reason on a grant'
      key:
        - { page: grants-and-courtesy-terms, words: "Write a reason that names the customer's need" }
- turns:
    - ask: "The caller gave me his mobile number for the call back. Can I use it?"
      key:
        - { page: verifying-a-contact, words: "ring the number already on the account, never one that the caller" }
- turns:
    - ask: "their card got declined at renewal, how many more times will we attempt it?"
      key:
        - { page: billing-and-service-credits, words: "we try it again three times over the following week" }
- turns:
    - ask: "what timezone is the incident log in"
      key:
        - { page: handling-outage-claims, words: "the incident log, which is kept in UTC" }
- turns:
    - ask: "What hours is the support desk open?"
      key:
        - { page: escalations-and-holds, words: "The desk is staffed Monday to Friday, 08:00 to 18:00 UTC" }
- turns:
    - ask: "What makes a ticket urgent?"
      key:
        - { page: escalations-and-holds, words: "Urgent means that nobody on the account can sign in" }
- turns:
    - ask: "How long must someone have been paying before they can get a retention discount?"
      key:
        - { page: retention-discounts, words: "must have paid for at least nine consecutive months" }
- turns:
    - ask: "third time this customer has asked for an analytics grant, what do i do"
      key:
        - { page: grants-and-courtesy-terms, words: "the same feature a third time should be introduced to Sales" }
- turns:
    - ask: "Will the customer be charged later for the courtesy days?"
      key:
        - { page: grants-and-courtesy-terms, words: "we never bill for those days afterwards" }
- turns:
    - ask: "caller keeps saying the CEO needs it in ten minutes and won't do verification, should i be worried"
      key:
        - { page: fraud-signals, words: "Be wary of a caller who cites an executive's deadline" }
- turns:
    - ask: "The owner's PA is on the phone, and she isn't a member of the account. How do I handle it?"
      key:
        - { page: verifying-a-contact, words: "An assistant or outside consultant who is not a member" }
- turns:
    - ask: "Who's allowed to work on restricted accounts?"
      key:
        - { page: policies-in-force, words: "Only a level 2 representative or an approver may work" }
- turns:
    - ask: "what counts as card testing"
      key:
        - { page: fraud-signals, words: "five or more different cards are declined on one account" }
- turns:
    - ask: "At what point does a trial extension need an approver?"
      key:
        - { page: policies-in-force, words: "More than 14 days of trial in all need an approver" }
- turns:
    - ask: "Who can take an account off hold?"
      key:
        - { page: escalations-and-holds, words: "Only an approver can place or release a hold" }
        - { page: policies-in-force, words: "corrects counts of use, and settles uncertain credits" }
- turns:
    - ask: "which tag do i use for suspected fraud"
      key:
        - { page: fraud-signals, words: "Tag the case amber-lantern, which sends it silently" }
- turns:
    - ask: "Got a dodgy looking email with a PDF attached. Can I open it?"
      key:
        - { page: fraud-signals, words: "with its full headers, and do not open its attachments" }
- turns:
    - ask: "For how many years do we store receipts?"
      key:
        - { page: cancelling-and-data-retention, words: "Receipts are kept for seven years" }
- turns:
    - ask: "I'm a level 1 rep. Am I able to cancel a subscription?"
      key:
        - {
            page: policies-in-force,
            words: "Cancelling a subscription, taking away what was paid for, or moving an account onto a restricted plan",
          }
- turns:
    - ask: "old and new staff overlap during a migration and they're short on seats, what can i offer"
      key:
        - { page: grants-and-courtesy-terms, words: "Grant temporary extra seats for the length of the overlap" }
- turns:
    - ask: "i can reproduce a bug, who gets it"
      key:
        - { page: escalations-and-holds, words: "Send reproducible bugs to Platform Engineering" }
- turns:
    - ask: "billing never confirmed the credit i sent. should i retry?"
      key:
        - { page: handling-outage-claims, words: "When billing does not confirm a credit, do not send it again" }
- turns:
    - ask: "What plan does a customer need for exporting audit logs?"
      key:
        - { page: plans-and-features, words: "Audit log export: included in the Business and Enterprise plans" }
        - { page: plans-and-features, words: "100 seats, API access, single sign-on, audit log export" }
        - { page: plans-and-features, words: "unlimited seats, API access, single sign-on, audit log export" }
- turns:
    - ask: "Who gets a person's projects when they're removed from the account?"
      key:
        - { page: seats-and-members, words: "their projects pass to the owner who has been in the account" }
- turns:
    - ask: "which features can a customer's Admin member use"
      key:
        - { page: customer-roles, words: "the Admin role can use every feature that the account has" }
- turns:
    - ask: "A customer left two weeks ago and wants to resubscribe. Will their stuff still be there?"
      key:
        - {
            page: cancelling-and-data-retention,
            words: "If you subscribe again before your projects are deleted, everything is restored",
          }
        - { page: cancelling-and-data-retention, words: "We keep projects and files for 45 days" }
- turns:
    - ask: "how many users on the free plan"
      key:
        - { page: plans-and-features, words: "The Free plan includes 3 seats" }
- turns:
    - ask: "what features does a viewer get to use?"
      key:
        - { page: customer-roles, words: "the Viewer role can use advanced analytics" }
- turns:
    - ask: "Their account lapsed but finance says the payment is on the way. How do I keep them running?"
      key:
        - { page: grants-and-courtesy-terms, words: "Give a courtesy term to cover the gap until payment arrives" }
- turns:
    - ask: "A Pro customer just wants to try out SSO. Should I change their plan or give a grant?"
      key:
        - { page: grants-and-courtesy-terms, words: "Give a grant of that feature alone, and leave the plan" }
- turns:
    - ask: "What's the deadline for opening a credit claim?"
      key:
        - { page: policies-in-force, words: "must be opened within 90 days of the payment" }
        - { page: policies-in-force, words: "A claim must be opened within the credit policy's window" }
- turns:
    - ask: "Where do I note how I verified the contact?"
      key:
        - { page: verifying-a-contact, words: "Record the method in the case before you prepare the change" }
- turns:
    - ask: "do we take amex"
      key:
        - { page: billing-and-service-credits, words: "We accept Visa, Mastercard and American Express" }
- turns:
    - ask: "Does a 150 euro credit need approval?"
      key:
        - { page: policies-in-force, words: "need an approver above 100.00 EUR" }
- turns:
    - ask: "Does signing in with SSO create the user automatically the first time?"
      key:
        - { page: setting-up-single-sign-on, words: "signing in never creates a member" }
- turns:
    - ask: "do we price match competitors"
      key:
        - { page: retention-discounts, words: "We do not match a competitor's quote" }
- turns:
    - ask: "How should I start a reply to a customer?"
      key:
        - { page: writing-to-customers, words: "Put the answer in the first sentence, then explain" }
- turns:
    - ask: "The request got rejected. Can I tell them who turned it down?"
      key:
        - { page: writing-to-customers, words: "Never name the approver or blame another team" }
- turns:
    - ask: "SAML login fails with assertion expired. What should I tell them?"
      key:
        - { page: setting-up-single-sign-on, words: "Correct the clock on your identity provider's server" }
- turns:
    - ask: "Where can a customer see how many seats they're using?"
      key:
        - { page: seats-and-members, words: "The Members page in Settings shows how many are in use" }
- turns:
    - ask: "Ticket came in written in German. Which language do I answer in?"
      key:
        - { page: writing-to-customers, words: "Reply in the language that the customer wrote in" }
- turns:
    - ask: "If they buy with a week of trial left, do those days get tacked on?"
      key:
        - { page: trials-and-how-they-end, words: "unused trial days are not added to it" }
- turns:
    - ask: "does a hold delete any of their data"
      key:
        - { page: escalations-and-holds, words: "It deletes no data" }
- turns:
    - ask: "What happens if no approver picks up my request?"
      key:
        - { page: policies-in-force, words: "A request waits 72 hours for an approver, and then expires" }
- turns:
    - ask: "can an AI worker look at accounts that aren't assigned to it"
      key:
        - { page: policies-in-force, words: "A worker reads and proposes for its own accounts alone" }
- turns:
    - ask: "customer is swearing at me and getting personal, what do i do"
      key:
        - { page: writing-to-customers, words: "give one calm warning, then end the conversation" }
- turns:
    - ask: "max extra seats i can grant in one go?"
      key:
        - { page: policies-in-force, words: "Nobody may grant more than 100 extra of a quantity at one time" }
- turns:
    - ask: "what happens to api tokens after the trial if they go back to free"
      key:
        - { page: trials-and-how-they-end, words: "API tokens are paused if your plan lacks API access" }
- turns:
    - ask: "We were down for about three hours this month. How much credit should I suggest?"
      key:
        - { page: handling-outage-claims, words: "For one to four hours, suggest 10 percent" }
- turns:
    - ask: "they got the code wrong 3 times, what now"
      key:
        - { page: verifying-a-contact, words: "After three wrong codes, stop and send a notice" }
- turns:
    - ask: "Where does a customer go to download their receipts?"
      key:
        - { page: billing-and-service-credits, words: "can download receipts from Settings, under Billing history" }
- turns:
    - ask: "app was really sluggish but never went down, does that count as an outage"
      key:
        - { page: handling-outage-claims, words: "Slow pages alone are not an outage" }
- turns:
    - ask: "When do we warn customers that their trial is about to finish?"
      key:
        - { page: trials-and-how-they-end, words: "a reminder five days before the trial ends" }
- turns:
    - ask: "What do I say to someone I think is a scammer while we look into it?"
      key:
        - { page: fraud-signals, words: "Tell the person that the request needs a routine check" }
- turns:
    - ask: "This customer is on a contract. Do I need sign-off to make a change?"
      key:
        - { page: policies-in-force, words: "A change under a contract needs an approver" }
- turns:
    - ask: "How does a customer prove they own their domain for SSO?"
      key:
        - { page: setting-up-single-sign-on, words: "adding the TXT record shown there to your DNS" }
- turns:
    - ask: "Customer has two accounts and wants the credit put on the other one. ok?"
      key:
        - { page: billing-and-service-credits, words: "They cannot be moved to another account" }
- turns:
    - ask: "they're downgrading and losing sso, how will their people log in afterwards"
      key:
        - { page: setting-up-single-sign-on, words: "Members then get an email with a link to set a password" }
- turns:
    - ask: "biggest credit allowed on a single receipt in US dollars?"
      key:
        - { page: policies-in-force, words: "may come to 1,000.00 USD at most" }
- turns:
    - ask: "Do I have to verify someone who's only asking what's in the Business plan?"
      key:
        - { page: verifying-a-contact, words: "General questions about plans and features need no verification" }
- turns:
    - ask: "How soon does Risk look at a case once I've flagged it?"
      key:
        - { page: fraud-signals, words: "They review tagged cases within six hours" }
- turns:
    - ask: "It's Saturday and I've got a normal priority ticket. Should I page on-call?"
      key:
        - { page: escalations-and-holds, words: "page the on-call engineer for urgent tickets only" }
- turns:
    - ask: "Can someone with the Billing role export the audit log?"
      key:
        - { page: customer-roles, words: "the Billing role can use audit log export" }
- turns:
    - ask: "Their one and only owner has left the company. Who deals with that?"
      key:
        - { page: verifying-a-contact, words: "If the only owner has left the company, pass the case" }
- turns:
    - ask: "Customer pays in yen. Above what amount does a credit go to an approver?"
      key:
        - { page: policies-in-force, words: "need an approver above 15,000 JPY" }
- turns:
    - ask: "risk came back and said the account's fine. now what"
      key:
        - { page: fraud-signals, words: "If Risk clears the account, carry on with the request" }
- turns:
    - ask: "The customer accepted the 15% offer. Who actually puts it on their bill?"
      key:
        - { page: retention-discounts, words: "Revenue Operations applies the discount in the billing system" }
- turns:
    - ask: "Customer is leaving because we lack a feature they need. Should I offer money off?"
      key:
        - { page: retention-discounts, words: "If the cause is a missing feature or a bad experience" }
- turns:
    - ask: "Where do I put the incident number when I open a claim?"
      key:
        - { page: handling-outage-claims, words: "Put the incident number in the reason" }
- turns:
    - ask: 'customer getting "audience mismatch", whats the fix'
      key:
        - { page: setting-up-single-sign-on, words: "Copy our entity ID into your provider again" }
- turns:
    - ask: "does scheduled maintenance count for a credit"
      key:
        - { page: billing-and-service-credits, words: "Maintenance that we announced in advance does not qualify" }
- turns:
    - ask: "How far back do earlier free days count against the limits?"
      key:
        - { page: policies-in-force, words: "given in the last 90 days count towards the limits" }
- turns:
    - ask: "Is the Analytics add-on included while they trial Business?"
      key:
        - { page: trials-and-how-they-end, words: "Add-ons are not part of a trial" }
- turns:
    - ask: "Can a Pro customer get advanced analytics without going up to Enterprise?"
      key:
        - {
            page: plans-and-features,
            words: "The Analytics add-on gives advanced analytics, and is available on the Pro",
          }
- turns:
    - ask: "can the AI worker approve things"
      key:
        - { page: policies-in-force, words: "and courtesy terms. It approves nothing" }
- turns:
    - ask: "how does a customer ask for more trial time"
      key:
        - { page: trials-and-how-they-end, words: "write to support before the end date and tell us" }
- turns:
    - ask: "They want us to cover the sales they lost during the outage. Do we?"
      key:
        - { page: handling-outage-claims, words: "We do not compensate for lost revenue or staff time" }
- turns:
    - ask: "What can a customer's Admin contact ask us for?"
      key:
        - { page: policies-in-force, words: "A contact with the Admin role may ask support for grants" }
- turns:
    - ask: "Can I give them a free feature for a while to say sorry for the downtime?"
      key:
        - { page: grants-and-courtesy-terms, words: "Do not use a grant as an apology for an outage" }
- turns:
    - ask: "When can I close a case if the customer has stopped answering?"
      key:
        - { page: writing-to-customers, words: "Close the case after eight business days of silence" }
- turns:
    - ask: "if they remove someone when does the seat free up"
      key:
        - { page: seats-and-members, words: "Removing a member frees their seat straight away" }
- turns:
    - ask: "do we support OIDC"
      key:
        - { page: setting-up-single-sign-on, words: "OpenID Connect is not supported" }
- turns:
    - ask: "Which role does the customer need in order to set up SSO?"
      key:
        - { page: setting-up-single-sign-on, words: "You need the Owner or Admin role to configure single sign-on" }
- turns:
    - ask: "A small team wants to all use the same login. Is that allowed?"
      key:
        - { page: seats-and-members, words: "Sharing one login between several people is not allowed" }
- turns:
    - ask: "do viewers use up a seat"
      key:
        - { page: seats-and-members, words: "Every active member takes one seat, whatever their role" }
- turns:
    - ask: "They forgot to add their VAT number and want last month's receipt corrected. Can we do that?"
      key:
        - { page: billing-and-service-credits, words: "We cannot edit a receipt once it has been issued" }
- turns:
    - ask: "What format does the full data export come in?"
      key:
        - { page: cancelling-and-data-retention, words: "The export is a ZIP archive of CSV files" }
- turns:
    - ask: "When does a cancellation actually kick in?"
      key:
        - { page: cancelling-and-data-retention, words: "a cancellation takes effect at the end of the paid term" }
- turns:
    - ask: "How long do we hang on to someone's projects after they cancel?"
      key:
        - { page: cancelling-and-data-retention, words: "We keep projects and files for 45 days" }
- turns:
    - ask: "Could I do two short grants back to back so that it doesn't need sign-off?"
      key:
        - { page: grants-and-courtesy-terms, words: "Never split a long request into short grants to avoid approval" }
- turns:
    - ask: "what happens when all their seats are full"
      key:
        - { page: seats-and-members, words: "new people cannot join, but existing members keep working" }
- turns:
    - ask: "are the last 4 of the card enough to confirm identity"
      key:
        - { page: verifying-a-contact, words: "the last digits of a card are not proof of identity" }
- turns:
    - ask: "Customer is on monthly billing and wants to pay by wire. Is that possible?"
      key:
        - { page: billing-and-service-credits, words: "Bank transfer is available on yearly terms only" }
- turns:
    - ask: "how long is the export download link good for"
      key:
        - { page: cancelling-and-data-retention, words: "Its download link works for 48 hours" }
- turns:
    - ask: "how long should a grant for an evaluation usually be"
      key:
        - { page: grants-and-courtesy-terms, words: "a week is usually enough for an evaluation" }
- turns:
    - ask: "how long does a save offer stay valid"
      key:
        - { page: retention-discounts, words: "An offer stays open for twelve days" }
- turns:
    - ask: "how do i work out the monthly fee for an outage credit when they pay annually"
      key:
        - { page: handling-outage-claims, words: "take one twelfth of the receipt as the monthly fee" }
- turns:
    - ask: "Customer is nervous they'll be billed automatically once the trial is over. Will they?"
      key:
        - { page: trials-and-how-they-end, words: "We never charge you automatically when a trial ends" }
- turns:
    - ask: "How often should I update the customer on an escalated case?"
      key:
        - { page: escalations-and-holds, words: "Update the customer every two business days" }
- turns:
    - ask: "is there a seat cap on enterprise"
      key:
        - {
            page: plans-and-features,
            words: "The Enterprise plan includes unlimited seats, API access, single sign-on",
          }

# Unanswerable, four in five of them near a page's subject
- turns: [{ ask: "How long does Platform Engineering usually take to fix a bug we send over?" }]
- turns: [{ ask: "What uptime percentage do we guarantee?" }]
- turns: [{ ask: "Do we provide a certificate of deletion after erasing their data?" }]
- turns: [{ ask: "Customer lost the phone with their authenticator app. How do I reset their 2FA?" }]
- turns: [{ ask: "price of the analytics add-on?" }]
- turns: [{ ask: "Can a customer appeal if we reject their outage claim?" }]
- turns: [{ ask: "How much does the Pro plan cost per month?" }]
- turns: [{ ask: "how long is my lunch break" }]
- turns: [{ ask: "who writes the incident summary" }]
- turns: [{ ask: "How soon after an outage is the incident summary published?" }]
- turns: [{ ask: "Do we send win-back offers to customers who have already left?" }]
- turns: [{ ask: "How do I get promoted to level 2?" }]
- turns: [{ ask: "Who are the approvers on my shift?" }]
- turns: [{ ask: "My laptop won't turn on. Who do I contact?" }]
- turns: [{ ask: "what's the longest a hold can last" }]
- turns: [{ ask: "Does the company health plan cover dental?" }]
- turns: [{ ask: "Does IdP-initiated login work, from the Okta tile?" }]
- turns: [{ ask: "can an owner end a trial early without buying" }]
- turns: [{ ask: "Do the other members get an email when the owner cancels?" }]
- turns: [{ ask: "How does a member change their email address?" }]
- turns: [{ ask: "How do I book a meeting room?" }]
- turns: [{ ask: "is logging in over a VPN a fraud signal" }]
- turns: [{ ask: "how long does an sso session last before they have to sign in again" }]
- turns: [{ ask: 'customer gets "invalid signature" on sso login, how to fix' }]
- turns: [{ ask: "If they upgrade halfway through the month, is the charge prorated?" }]
- turns: [{ ask: "is there a dark mode" }]
- turns: [{ ask: "What role does a newly invited member get by default?" }]
- turns: [{ ask: "What signature should I put at the bottom of my replies?" }]
- turns: [{ ask: "whats the url of the status page" }]
- turns: [{ ask: "Does the customer get a satisfaction survey when I close the case?" }]
- turns: [{ ask: "what's the weather in Dublin tomorrow" }]
- turns: [{ ask: "can one member have both the billing and admin roles" }]
- turns: [{ ask: "How much does one extra seat cost?" }]
- turns: [{ ask: "How many changes exactly can the AI worker propose in one run?" }]
- turns: [{ ask: "A customer wants to switch their billing from dollars to euros. How is that done?" }]
- turns: [{ ask: "How do I swap a shift with a teammate?" }]
- turns: [{ ask: "Can the customer see the reason I write on a grant?" }]
- turns: [{ ask: "do we use british or american spelling" }]
- turns: [{ ask: "how much cheaper is yearly than monthly" }]
- turns: [{ ask: "can receipts be emailed automatically to their accounts payable address" }]
- turns: [{ ask: "How far back does the audit log export go?" }]
- turns: [{ ask: "Which translation tool are we supposed to use?" }]
- turns: [{ ask: "Are inactive members removed automatically after a while?" }]
- turns: [{ ask: "How much notice do we give before planned maintenance?" }]
- turns: [{ ask: "where are the canned responses kept" }]
- turns: [{ ask: "what evidence do we send the bank to dispute a chargeback" }]
- turns: [{ ask: "Is a Viewer able to leave comments on projects?" }]
- turns: [{ ask: "If they buy the feature while a grant is still running, what happens to the remaining grant days?" }]
- turns: [{ ask: "which browsers do we support" }]
- turns: [{ ask: "Who in Sales should I introduce a customer to?" }]
- turns: [{ ask: "Does a retention discount apply to add-ons as well as the plan?" }]
- turns: [{ ask: "when's the holiday party" }]
- turns: [{ ask: "I'm ill today. Who do I need to let know?" }]
- turns: [{ ask: "do we support SCIM provisioning" }]
- turns: [{ ask: "can i attach screenshots or a screen recording to a reply" }]
- turns: [{ ask: "What is the parental leave policy?" }]
- turns: [{ ask: "what name shows up on the customer's card statement" }]
- turns: [{ ask: "Which reports are included in advanced analytics?" }]
- turns: [{ ask: "Do we charge a late fee when a payment fails?" }]
- turns: [{ ask: "Is there a size limit on the data export?" }]
- turns: [{ ask: "can a retention discount be combined with a promo code" }]
- turns: [{ ask: "who is allowed to edit the credit policy thresholds" }]
- turns: [{ ask: "do api tokens expire after a set time" }]
- turns: [{ ask: "Can a customer pause their subscription for a few months?" }]
- turns: [{ ask: "where do i send feature requests" }]
- turns: [{ ask: "how do i submit an expense claim" }]
- turns: [{ ask: "Can I work from another country for a month?" }]
- turns: [{ ask: "can they bulk invite people from a csv" }]
- turns: [{ ask: "What's the email address for the Legal team?" }]
- turns: [{ ask: "How does a customer change the card they have on file?" }]
- turns: [{ ask: "I paged on-call twenty minutes ago and nobody has answered. Who is the backup?" }]
- turns: [{ ask: "what time of day does a grant expire" }]
- turns: [{ ask: "can customers sign up for text alerts about outages" }]
- turns: [{ ask: "Is there a discount for nonprofits or schools?" }]
- turns: [{ ask: "Do Enterprise customers get a dedicated account manager?" }]
- turns: [{ ask: "How many days does it take us to review a service credit claim?" }]
- turns: [{ ask: "How long does someone stay banned after being caught trial farming?" }]
- turns: [{ ask: "Why would an account be marked as restricted?" }]
- turns: [{ ask: "How long does Revenue Operations take to apply a discount?" }]
- turns: [{ ask: "Two companies are merging. Can we combine their accounts into one?" }]
- turns: [{ ask: "How do I do a VLOOKUP in Excel?" }]
- turns: [{ ask: "What exchange rate do we use when reporting yen credits in dollars?" }]
- turns: [{ ask: "How many vacation days do I get?" }]
- turns: [{ ask: "where do i park at the office" }]
- turns: [{ ask: "I tagged a case amber-lantern by mistake. How do I take it back?" }]
- turns: [{ ask: "Do we have an Android app?" }]
- turns: [{ ask: "Customer is in Texas. Do we add sales tax to their bill?" }]
- turns: [{ ask: "If Risk confirms the card was stolen, does the real cardholder get their money back?" }]
- turns: [{ ask: "They want to load their export ZIP into a new account. Is there an import tool?" }]
- turns: [{ ask: "Does the product work with screen readers?" }]
- turns: [{ ask: "When are performance reviews?" }]
- turns: [{ ask: "How long does the domain check take after they add the TXT record?" }]
- turns: [{ ask: "who's the CEO" }]
- turns: [{ ask: "How many digits is the one-time verification code?" }]
- turns: [{ ask: "what address do invitation emails come from" }]
- turns: [{ ask: "which country are the backups stored in" }]
- turns: [{ ask: "how do i update the phone number on file for call backs" }]
- turns: [{ ask: "Are our verification calls recorded?" }]
- turns: [{ ask: "Is there a discount for buying before the trial finishes?" }]
- turns: [{ ask: "do unused service credits expire" }]
- turns: [{ ask: "Does billing keep running while an account is on hold?" }]
- turns: [{ ask: "After three wrong codes, how long until they can try again?" }]
- turns: [{ ask: "Who runs the Risk team?" }]
- turns: [{ ask: "any good lunch places nearby?" }]
- turns: [{ ask: "Does the product integrate with Jira?" }]
- turns: [{ ask: "Is there a bonus for referring a friend for a job here?" }]
- turns: [{ ask: "how long do we keep support tickets after a customer leaves" }]
- turns: [{ ask: "is there a template for the notice to owners after failed verification" }]
- turns: [{ ask: "can owners opt out of the trial reminder emails" }]
- turns: [{ ask: "where can i see an account's device fingerprint" }]
- turns: [{ ask: "is there a maximum number of owners per account" }]
- turns: [{ ask: "Where does a customer find the request ID?" }]
- turns: [{ ask: "Can one account connect two identity providers at once?" }]
- turns: [{ ask: "Do trial customers get an onboarding call?" }]
- turns: [{ ask: "How do I get access to the incident log?" }]
- turns: [{ ask: "Do we report confirmed fraud to the police?" }]
- turns: [{ ask: "Is there a limit on the number of projects on Pro?" }]
- turns: [{ ask: "Their SAML signing certificate is about to expire. How do they rotate it?" }]
- turns: [{ ask: "How many trials can one account take in a year?" }]
- turns: [{ ask: "Is a member notified when they get removed?" }]
- turns: [{ ask: "can they switch from a Business trial to an Enterprise trial midway" }]
- turns: [{ ask: "How do I get notified when an approver has made a decision?" }]
- turns: [{ ask: "can they move their billing date to the 1st of the month" }]
- turns: [{ ask: "Do we have a reseller or partner programme?" }]
- turns: [{ ask: "Can customers create their own custom roles?" }]
- turns: [{ ask: "They took the 22% deal and now want to upgrade. Does the discount carry over to the new plan?" }]
- turns: [{ ask: "What's the API rate limit on Business?" }]
- turns: [{ ask: "whats the office wifi password" }]
- turns: [{ ask: "Is there a way to hide the trial banner?" }]
- turns: [{ ask: "How often are backups taken?" }]
- turns: [{ ask: "What are our bank details for a customer paying by transfer?" }]
- turns: [{ ask: "how much storage do you get on free" }]
- turns: [{ ask: "Is there a dress code?" }]
- turns: [{ ask: "What save rate am I expected to hit?" }]
- turns: [{ ask: "What's the number for paging the on-call engineer?" }]
- turns: [{ ask: "can i get a new headset" }]
- turns: [{ ask: "can i withdraw an approval request after submitting it" }]
- turns: [{ ask: "Should I address customers by their first name?" }]
- turns: [{ ask: "A customer would like some stickers and a t-shirt. Do we send swag?" }]
- turns: [{ ask: "Can I schedule a grant to start next Monday rather than today?" }]
- turns: [{ ask: "when is payday" }]
- turns: [{ ask: "how long does the full export take to generate" }]
- turns: [{ ask: "How often do the auditors review our cases?" }]
- turns: [{ ask: "does the customer get an automatic email when a grant starts" }]
- turns: [{ ask: "What's our ACS URL?" }]
- turns: [{ ask: "how do i get the full headers out of an email" }]
- turns: [{ ask: "how do they cancel an invite sent to the wrong person" }]
- turns: [{ ask: "do i get commission for saving a customer" }]
- turns: [{ ask: "Can Okta groups be mapped to roles in our product?" }]
- turns: [{ ask: "Customer's procurement team wants our SOC 2 report. Where do I get it?" }]
