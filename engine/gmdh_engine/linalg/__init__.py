"""QR factorization and collinearity detection."""
