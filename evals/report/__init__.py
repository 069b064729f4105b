"""The eval report: one document, written as JSON, Parquet and HTML."""
