"""Who runs a batch: Celery, the local pool or this process; and seeing jobs and nights through."""
