"""JupyterHub for a class: each student logs in to a copy of the lessons of their own."""

c = get_config()  # noqa: F821

c.JupyterHub.bind_url = "http://127.0.0.1:8000"
c.PAMAuthenticator.allowed_groups = {"gamekit"}  # only this group's accounts may log in

c.Spawner.env_keep = ["PATH", "LANG"]  # PATH leads to the environment that has the kit
# The copy may fail, as in a full home folder. The student must still get in, to make room.
start = 'gamekit copy ~/lessons; exec jupyterhub-singleuser "$@"'
c.Spawner.cmd = ["sh", "-c", start, "sh"]
c.Spawner.default_url = "/lab/tree/lessons/00_start_here.ipynb"
c.Spawner.http_timeout = 120  # thirty servers that start at once are slow
