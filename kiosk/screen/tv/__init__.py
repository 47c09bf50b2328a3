"""All that is particular to a television: everybody sees it, from a sofa, and nobody touches it."""
