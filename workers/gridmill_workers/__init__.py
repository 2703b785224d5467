"""Who runs a batch: Celery, or the local process pool."""
