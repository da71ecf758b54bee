"""What Hop says as play goes along, with no judgement of his own."""
