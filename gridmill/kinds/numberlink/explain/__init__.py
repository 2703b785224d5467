"""The ladder's deductions as steps in words."""
