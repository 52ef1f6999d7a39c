"""All the paper for one playtest night, as one PDF."""

from printing.packet.writing import write_packet

__all__ = ["write_packet"]
