"""What a viewer may know. Pages and REST both read these, so secrecy is decided once."""
