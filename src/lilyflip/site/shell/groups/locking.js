/** Keeps the teacher's page from the pupils who use this device. */

import { GROUP, local } from "../storage/storage.js";
import { askGroup } from "./connection.js";
import { keepGroup, knownGroups, playersIn } from "./known.js";

/** The classes whose teacher's page this device can open. */
export const ownClasses = () => knownGroups().filter(({ kind, role }) => kind === "class" && role === "teacher");

/** Every one, since one's page leads to the others. Pupils who play here go on with the members' token. */
export async function lockClasses() {
  for (const group of ownClasses()) {
    const asking = playersIn(group.id).length ? askGroup(group, "/invitation", { body: { page: "" } }) : null;
    const invitation = await asking?.catch(() => null);
    const token = invitation && new URLSearchParams(invitation.link.split("#")[1]).get("token");
    if (!(token && keepGroup({ ...group, token, role: "member" }))) local.remove(GROUP + group.id);
  }
}
