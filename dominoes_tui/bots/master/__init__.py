"""What the master has learned by self-play. `tools/learn` teaches it.

That tool compiles `reading` and `features` with Numba, so they keep to plain loops and numbers.
"""
