"""The Raid's screens: its start, chart, table, port and endings."""
