checks: [default, nojitter]
