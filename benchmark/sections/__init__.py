"""What can be run alone. Each section takes a `Bench` and prints its figures."""
