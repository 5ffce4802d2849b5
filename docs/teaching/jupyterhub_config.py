"""JupyterHub for a class: each student logs in to a copy of the lessons of their own."""

c = get_config()  # noqa: F821

c.JupyterHub.bind_url = "http://127.0.0.1:8000"
c.Authenticator.allow_all = True  # every account on this machine; or set allowed_users

c.Spawner.env_keep = ["PATH", "LANG"]  # PATH leads to the environment that has the kit
start = 'gamekit copy ~/lessons && gamekit configure && exec jupyterhub-singleuser "$@"'
c.Spawner.cmd = ["sh", "-c", start, "sh"]
c.Spawner.default_url = "/lab/tree/lessons/00_start_here.ipynb"
c.Spawner.http_timeout = 120  # thirty servers that start at once are slow
