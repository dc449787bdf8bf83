"""The API, one module for each part of the product."""
