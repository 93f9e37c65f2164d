"""Widgets paint what they are given and report clicks. They hold no rule."""
