"""What everyone at the table sees. It is drawn from an onlooker's view."""
