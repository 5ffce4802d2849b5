"""Getting the lessons to a class: copies, a check of the installation, and Binder links."""
