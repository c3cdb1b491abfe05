import type { Saved } from "@/lib/handbook/edit-page";
import type { Visibility } from "@/lib/handbook/page";
import { saveAndEncode } from "@/lib/handbook/save-and-encode";
import { must, type World } from "./world";

/** As the admin. With `page`, it replaces that one. */
export async function writePage(
  world: World,
  title: string,
  body: string,
  { visibility = "public", publish = true, page }: { visibility?: Visibility; publish?: boolean; page?: Saved } = {},
): Promise<Saved> {
  return must(await saveAndEncode(world.as("robin"), { title, body, visibility, publish, page }));
}
