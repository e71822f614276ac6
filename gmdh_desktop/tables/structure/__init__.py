"""Detection of headers, column names, footers and summary rows."""
