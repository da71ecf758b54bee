"""FastAPI over the service, the site and the rooms. Only a room is stored: other games live in the browser."""
