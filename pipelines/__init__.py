"""Ways to run the assets: definitions, jobs, schedules and the command line."""
