"""A study's tree of variations, and the links and files that hold one."""
