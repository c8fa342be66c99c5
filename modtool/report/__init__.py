"""The log as text, for each reader and each forum."""
