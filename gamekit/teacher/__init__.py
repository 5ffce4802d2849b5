"""The teacher's tools: handing out, the class website, marking and the tournament."""
