"""What is done with the database: jobs, packs and stock. None of it knows who runs a batch."""
