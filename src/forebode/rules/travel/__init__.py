"""Wilderness travel, by The Angry GM: what a day, a journey and a map are. rules/play/road plays them."""
