"""The limits that every reader shares. Each is far above any real file."""

MAX_FILE_BYTES = 64 << 20
MAX_TEXT_FILE_BYTES = 8 << 20
MAX_IMAGE_SIDE = 16_384
MAX_IMAGE_PIXELS = 32 << 20
MAX_NESTING = 32
MAX_TOML_PARTS = 500_000
MAX_TEXT_LENGTH = 10_000
