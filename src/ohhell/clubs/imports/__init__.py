"""What a spreadsheet that has been read does to a club: the draft, the mending, and undoing it."""
