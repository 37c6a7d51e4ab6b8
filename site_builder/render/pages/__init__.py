"""One module for each kind of page. Each has `outputs(site)`."""
