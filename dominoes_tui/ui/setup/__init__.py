"""The parts of the setup and settings screens."""
