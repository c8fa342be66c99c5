"""The moderator's daily work: dealing, taking lines, counting votes, and what has been sent."""
