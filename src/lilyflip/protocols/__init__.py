"""GTP and NBoard, both as an engine and as the controller of one."""
