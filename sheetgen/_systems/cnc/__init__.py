"""Castles & Crusades."""
