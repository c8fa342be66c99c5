"""The Unaligned roles."""
