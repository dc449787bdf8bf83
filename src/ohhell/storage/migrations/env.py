"""Run by Alembic, inside the transaction that `ohhell.storage.migrate` holds."""

from alembic import context

context.configure(**context.config.attributes)
context.run_migrations()
