"""The `housecup` command line.

Commands import the application only once they run: `serve` must fork before anything imports what
gevent is going to patch.
"""
