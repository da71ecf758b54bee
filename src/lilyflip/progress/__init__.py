"""All that is worked out from a history: results, strength, what is due, what is known, and the next step."""
