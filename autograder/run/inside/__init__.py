"""Code that runs in the sandbox or its ancestors. It never imports the reference or a declaration."""
