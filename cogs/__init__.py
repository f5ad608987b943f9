"""All that talks to Discord: commands, components and the loops. All of it is internal."""
