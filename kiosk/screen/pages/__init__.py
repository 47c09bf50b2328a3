"""The lobby, and the pages that open over it or over a match."""
