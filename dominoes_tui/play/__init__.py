"""A match as people live it, with no screen: every front end is built on this."""
