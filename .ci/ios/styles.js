/** Stylelint's settings: they refuse CSS that the oldest iOS lacks. */

import { data, isTooNew, OLDEST } from "./support.js";

// Where these are missing, only a detail of the look is lost.
const OPTIONAL = [
  "at-rules.page",
  "properties.accent-color",
  "properties.forced-color-adjust",
  "properties.resize",
  "selectors.marker",
];

const { types } = data.css;
const functions = Object.entries({ ...types, ...types.color, ...types.image, ...types["easing-function"] });

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [
      true,
      { browserslist: `ios_saf ${OLDEST}`, allow: { features: OPTIONAL, prefix: false } },
    ],
    // The plugin does not look at functions, relative colours or nesting.
    "function-disallowed-list": functions
      .filter(([, feature]) => isTooNew(feature))
      .map(([name]) => name.replace(/-function$/, "")),
    "declaration-property-value-disallowed-list": { "/./": [/\(\s*from\s/] },
    // Before 17.2, Safari drops a nested rule that starts with an element's name.
    "selector-nested-pattern": "^&",
  },
};
