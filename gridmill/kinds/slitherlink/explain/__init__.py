"""The person's steps in words."""
