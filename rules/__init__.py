"""The games. Pure: no Discord, SQL, clock or global random."""
