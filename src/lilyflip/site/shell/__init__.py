"""The one document that every page is shown in."""
