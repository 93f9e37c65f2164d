"""Drawing on a grid of cells. Nothing here is a widget."""
