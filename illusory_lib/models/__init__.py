"""One file per idea. No model sees a published result."""
