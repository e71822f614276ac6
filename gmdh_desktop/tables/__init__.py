"""Read text files, workbooks and statistical files into typed columns."""
