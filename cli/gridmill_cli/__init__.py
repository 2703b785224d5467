"""The gridmill command."""
