"""Phases, actions, killing, polls, effects, chance and the log. It names no role."""
