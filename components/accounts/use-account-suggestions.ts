import { useEffect, useState } from "react";

const SHORTEST = 2;
const DEBOUNCE_MS = 200;

interface Suggestion {
  id: string;
  name: string;
  externalId: string;
}

/** Accounts that match what is being typed. A failed search just suggests nothing. */
export function useAccountSuggestions(typed: string): { accounts: Suggestion[]; loading: boolean } {
  const query = typed.trim().length >= SHORTEST ? typed.trim() : "";
  const [found, setFound] = useState({ query: "", accounts: [] as Suggestion[] });

  useEffect(() => {
    if (!query) return;
    const abort = new AbortController();
    const timer = setTimeout(async () => {
      const accounts = await fetch(`/api/accounts?q=${encodeURIComponent(query)}`, { signal: abort.signal })
        .then((response) => (response.ok ? response.json() : []))
        .catch(() => []);
      if (!abort.signal.aborted) setFound({ query, accounts });
    }, DEBOUNCE_MS);
    return () => {
      clearTimeout(timer);
      abort.abort();
    };
  }, [query]);

  const current = query !== "" && found.query === query;
  return { accounts: current ? found.accounts : [], loading: query !== "" && !current };
}
