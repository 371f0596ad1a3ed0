"""Opening, saving and sharing."""
