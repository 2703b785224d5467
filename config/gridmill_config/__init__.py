"""Settings, and example configuration."""
