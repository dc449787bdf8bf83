"""HTTP and WebSocket: routes, identity and limits."""
