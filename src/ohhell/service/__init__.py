"""What a running node does: the one write path, the scheduler, watchers and the computers' workers."""
