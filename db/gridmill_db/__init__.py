"""The ledger and the bank."""
