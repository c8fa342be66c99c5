"""Powers, defences and statuses that several roles share. None of them names a role."""
