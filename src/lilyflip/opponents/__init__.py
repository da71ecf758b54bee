"""Models of fallible players."""
