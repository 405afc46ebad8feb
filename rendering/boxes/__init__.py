"""The screens and words about a server's own box."""
