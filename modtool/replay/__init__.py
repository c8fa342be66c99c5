"""Playing a game file from the top: the API that the commands and scripts call."""
