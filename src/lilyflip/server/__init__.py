"""FastAPI over the service and the site. It keeps no state: games live in the browser."""
