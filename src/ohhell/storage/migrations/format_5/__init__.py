"""The parts of the migration to format 5. They are frozen, so they import no live model."""
