"""Decoding, cutting, filtering, metering and writing samples."""
