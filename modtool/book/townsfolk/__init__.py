"""The Townsfolk roles."""
