"""Neovim's own RPC client against a server on loopback. Usage: pynvim_smoke.py PORT"""
import sys

from pynvim.msgpack_rpc import tcp_session  # type: ignore

session = tcp_session("127.0.0.1", int(sys.argv[1]))
session.error_wrapper = lambda error: LookupError(error["code"])
session.request("hello", {"protocol": 1})
print(session.request("account.register", {"name": "Vim", "password": "a long secret"})["name"])
try:
    session.request("trainer.get")
except LookupError as refusal:
    print(refusal)
