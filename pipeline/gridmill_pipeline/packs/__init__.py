"""Drawing packs from the bank, and reading them back."""
