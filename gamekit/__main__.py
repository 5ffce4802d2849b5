from gamekit.cli import main

main()
