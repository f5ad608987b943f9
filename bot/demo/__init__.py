"""`herald demo`: the real cogs and a temporary database, on simcord's simulated Discord."""
