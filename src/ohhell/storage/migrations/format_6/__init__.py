"""The parts of the migration to format 6. They are frozen, so they import no live model."""
