"""Bots that play a setup many times, on the engine that resolves real games."""
