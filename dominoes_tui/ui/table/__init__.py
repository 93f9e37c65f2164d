"""The table: one widget for play, replay, review and the lesson, and the parts it is made of."""
