"""The house rules, a module each."""
