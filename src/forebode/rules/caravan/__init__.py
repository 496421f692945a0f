"""The wagon train of "The Pioneer Hexcrawl": what its parts are. rules/play/train plays them."""
