"""The screens that teach: help, rules and lessons."""
