"""View models in, pages out. Knows no rules."""
