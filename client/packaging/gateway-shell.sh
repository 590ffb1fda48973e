#!/bin/sh
# The login shell of the user that ssh players share. It ignores its arguments, so that this user can start nothing but
# the game, even if sshd's own settings are lost.
exec lanternwild --gateway
