"""The lessons as static files that run in the browser, with JupyterLite and Pyodide."""
