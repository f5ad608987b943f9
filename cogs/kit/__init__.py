"""What the cogs share. This is no extension, so any cog may import it."""
