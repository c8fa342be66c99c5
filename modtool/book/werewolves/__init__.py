"""The Werewolf roles."""
