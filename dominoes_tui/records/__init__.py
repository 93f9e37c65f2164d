"""The record format, and the store of matches and settings on disk."""

from .format import dump_record, load_record, parse_record
from .record import Record, RecordError

__all__ = ["Record", "RecordError", "dump_record", "load_record", "parse_record"]
