"""All that makes the shipped data files: self-play and fitting. It needs the extra `train`."""
