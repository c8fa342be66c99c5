"""The game file: from YAML to typed lines that remember their place, and back again."""
