"""Load, replay, render: the one way in for every command."""
