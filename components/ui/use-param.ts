import { useRouter, useSearchParams } from "next/navigation";
import { useTransition } from "react";
import { pathWith } from "@/lib/text/local-path";

/** A list's filter, kept in the address so that it can be linked and Back works. Setting it goes to the first page. */
export function useParam(name: string): { value: string; set(value: string): void; pending: boolean } {
  const router = useRouter();
  const [pending, startTransition] = useTransition();
  function set(value: string): void {
    const others = Object.fromEntries(new URLSearchParams(location.search));
    startTransition(() =>
      router.replace(pathWith(location.pathname, { ...others, page: undefined, before: undefined, [name]: value })),
    );
  }
  return { value: useSearchParams().get(name) ?? "", set, pending };
}
