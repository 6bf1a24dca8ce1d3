"""The table in named regions, each drawn from the facts that it is given and no others."""
