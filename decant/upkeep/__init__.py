"""What Decant stops keeping: expired evidence, erased people and old snapshots."""
