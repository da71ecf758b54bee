/** Set work in an address. */

import { fragment } from "../shell/address.js";

// The most that the service takes. No work is so long, so what is cut is refused as damaged.
const LONGEST = 200;

export const workInAddress = () => fragment().get("work")?.slice(0, LONGEST);
