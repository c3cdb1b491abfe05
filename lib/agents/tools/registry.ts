import { checkAccess } from "./check-access";
import { draftNote } from "./draft-note";
import { draftSummary } from "./draft-summary";
import { findAccounts } from "./find-accounts";
import { findEndings } from "./find-endings";
import { findRedundantGrants } from "./find-redundant-grants";
import { findUnusualGiving } from "./find-unusual-giving";
import { getAccount } from "./get-account";
import { getCreditPolicy } from "./get-credit-policy";
import { getHistory } from "./get-history";
import { getMyRights } from "./get-my-rights";
import { getPlans } from "./get-plans";
import { listAccounts } from "./list-accounts";
import { listClosedCases } from "./list-closed-cases";
import { listPeople } from "./list-people";
import { listReceipts } from "./list-receipts";
import { listRequests } from "./list-requests";
import { openClaim } from "./open-claim";
import { prepareBulk } from "./prepare-bulk";
import { prepareCredit } from "./prepare-credit";
import { reportFinding } from "./report-finding";
import { searchHandbook } from "./search-handbook";
import { PREPARING_TOOLS } from "./shared/preparing";

/** Every tool, by the name that models, tokens and stored turns know it by. Each kind of change brings its own. */
export const TOOLS = {
  find_accounts: findAccounts,
  get_account: getAccount,
  check_access: checkAccess,
  get_history: getHistory,
  list_accounts: listAccounts,
  list_people: listPeople,
  get_plans: getPlans,
  list_requests: listRequests,
  get_my_rights: getMyRights,
  list_receipts: listReceipts,
  get_credit_policy: getCreditPolicy,
  open_claim: openClaim,
  find_endings: findEndings,
  find_redundant_grants: findRedundantGrants,
  find_unusual_giving: findUnusualGiving,
  list_closed_cases: listClosedCases,
  search_handbook: searchHandbook,
  report_finding: reportFinding,
  ...PREPARING_TOOLS,
  prepare_credit: prepareCredit,
  prepare_bulk: prepareBulk,
  draft_note: draftNote,
  draft_summary: draftSummary,
};
