"""The dialogs that edit the open table."""
