"""The two screens and the HTTP API. Pages are made on the server, and no rule lives here."""
