"""The use cases. Each is one function, which `Database.run` makes one transaction."""
