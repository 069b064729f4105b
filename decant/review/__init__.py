"""How people audit and correct memory. The commands and the console are thin layers over this."""
