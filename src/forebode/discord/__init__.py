"""The players' view, posted to a Discord channel through a webhook."""
