"""The application. All of it is internal."""
