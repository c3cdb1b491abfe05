import { useEffect, useEffectEvent } from "react";

/**
 * Keeps what is not saved for as long as the tab lives, since following a link or going back gives no chance to warn.
 * Closing the tab does warn. Returns the way to forget it.
 */
export function useUnsaved<Value>(key: string, unsaved: Value | undefined, restore: (kept: Value) => void): () => void {
  const json = JSON.stringify(unsaved);
  const onFound = useEffectEvent(restore);

  useEffect(() => {
    const kept = sessionStorage.getItem(key);
    if (kept) onFound(JSON.parse(kept));
  }, [key]);

  useEffect(() => {
    if (!json) return sessionStorage.removeItem(key);
    sessionStorage.setItem(key, json);
    const warn = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [key, json]);

  return () => sessionStorage.removeItem(key);
}
