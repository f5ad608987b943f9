"""Herald's own process under load, on loopback, beside a bare discord.py bot."""
