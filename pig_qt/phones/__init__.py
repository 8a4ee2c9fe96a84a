"""Playing from phones: the server, the invitation and the guests."""
