# RUN command: rivet assemble %s
# RUN option:  rivet help --halp

# command: rivet: error: unknown command 'assemble'
# command: hint: 'rivet --help' lists the commands
# command: exit 2

# option: rivet: error: Unknown option: '--halp'
# option: hint: 'rivet help --help' lists the options
# option: exit 1
